//! The dungeon on a real terminal.

use crate::support::{
    Sandbox,
    pty::{CTRL_C, Pty},
};

const LEFT: &str = "\x1b[D";

#[test]
fn both_screen_sizes_show_the_portrait_and_the_way_and_ctrl_c_keeps_the_fight() {
    for size in [(80, 24), (60, 20)] {
        let sandbox = Sandbox::new();
        sandbox.run("dungeon --name Sam --seed 1", "elf\nbard").ok();
        let mut pty = Pty::start(&sandbox, "dungeon --name Sam --pace fast --mute", size);
        pty.wait_for("What now?");
        pty.press(LEFT);
        let forest = [
            "Red Forest",
            "(o)(O)",
            "10/10",
            "Next: meet James",
            "fight /",
        ];
        pty.wait_until("the forest", |screen| {
            forest.iter().all(|part| screen.contains(part))
        });
        pty.type_line("fight");
        let fight = ["(o)(O)", "3/3", "Heckle", "Your move!"];
        pty.wait_until("the fight", |screen| {
            fight.iter().all(|part| screen.contains(part))
        });
        pty.press(CTRL_C);
        assert_eq!(pty.finish(), 130);
        assert!(pty.is_restored());
        let resumed = sandbox.run("dungeon --name Sam --json", "").ok();
        assert_eq!(resumed.named("prompt")[0]["id"], "fight");
    }
}

#[test]
fn the_sell_menu_stays_open_and_its_example_leaves_with_it() {
    let sandbox = Sandbox::new();
    let save = include_str!("../../fixtures/released/dungeon/saved-in-menu.json");
    sandbox.write("saves/dungeon/sam.json", save);
    let mut pty = Pty::start(&sandbox, "dungeon --name Sam --pace fast --mute", (80, 24));
    pty.wait_for("Sell what?");
    pty.type_line("1");
    let reopened = ["You sell", "Sell what?", "For example"];
    pty.wait_until("the menu again", |screen| {
        reopened.iter().all(|part| screen.contains(part))
    });
    pty.type_line("back");
    assert!(!pty.wait_for("What now?").contains("For example"));
}
