//! Everything that follows from a game's entry.

use crate::{
    arcade::{run, tests},
    support::Sandbox,
};

tests! {
    fn it_is_in_the_help() {
        let sandbox = Sandbox::new();
        let help = run(&sandbox, "--help", "").ok().stdout;
        assert!(help.contains("Throw dice and keep the total"), "{help}");
        assert!(run(&sandbox, "roll --help", "").ok().stdout.contains("--name"));
    }

    #[cfg(unix)]
    fn it_is_in_the_menu_and_plays_on_a_terminal() {
        use crate::{arcade::command, support::pty::Pty};
        let sandbox = Sandbox::new();
        let mut pty = Pty::spawn(&command(&sandbox, "--mute"), (80, 24));
        pty.wait_for("Roll (dice, and nothing else)");
        pty.type_line("roll");
        pty.wait_for("Press Enter to start");
        pty.type_line("");
        pty.wait_for("Which die?");
        pty.type_line("cube");
        pty.wait_for("You threw");
    }

    fn it_plays_from_a_pipe() {
        let played = run(&Sandbox::new(), "roll --seed 1", "cube\nthrow cube\nsphere\n").ok();
        assert_eq!(played.stdout.matches("You threw").count(), 2);
        assert!(played.stdout.contains("That is not one of the choices."));
    }

    fn it_saves_resumes_and_is_listed_and_deleted() {
        let sandbox = Sandbox::new();
        let sam = "roll --name Sam --seed 1 --json";
        let in_one_go = run(&Sandbox::new(), sam, "cube\ncube\ncube\n").ok();
        run(&sandbox, sam, "cube\n").ok();
        let resumed = run(&sandbox, sam, "cube\ncube\n").ok();
        assert_eq!(resumed.named("start")[0]["resumed"], true);
        assert_eq!(resumed.state(), in_one_go.state());

        let listed = &run(&sandbox, "saves list --json", "").ok().named("save")[0];
        assert_eq!([&listed["game"], &listed["name"]], ["roll", "Sam"]);
        run(&sandbox, "saves delete roll Sam", "").ok();
        assert!(!sandbox.path("saves/roll/sam.json").exists());
    }

    fn it_is_recorded_as_a_script_and_as_a_row() {
        let sandbox = Sandbox::new();
        let played = run(&sandbox, "roll --seed 3 --record game.txt", "cube\n1\n").ok();
        let replayed = run(&sandbox, "roll --seed 3 --script game.txt", "").ok();
        assert_eq!(played.stdout, replayed.stdout);

        run(&sandbox, "roll --seed 3 --record bugs.csv", "cube\n").ok();
        assert!(sandbox.read("bugs.csv").contains("Recorded roll"));
    }

    fn it_runs_in_a_sheet() {
        let sandbox = Sandbox::new();
        let sheet = |expected| format!("ID,Command,Seed,Input,Expected\n1,roll,1,cube,{expected}\n");
        sandbox.write("right.csv", sheet("event: rolled"));
        sandbox.write("wrong.csv", sheet("event: rolled face=7"));
        run(&sandbox, "test right.csv", "").ok();
        assert_eq!(run(&sandbox, "test wrong.csv", "").code, 1);
    }

    fn its_data_is_checked_and_played() {
        let sandbox = Sandbox::new();
        sandbox.write("pack/roll/dice.yaml", "coin: {sides: 1}\n");
        let checked = run(&sandbox, "data check pack", "");
        assert_eq!(checked.code, 1);
        assert!(checked.stdout.contains("dice.yaml") && checked.stdout.contains("sides"));

        sandbox.write("pack/roll/dice.yaml", "coin: {sides: 2}\n");
        run(&sandbox, "data check pack", "").ok();
        let played = run(&sandbox, "roll --data pack --json", "coin\n").ok();
        assert_eq!(played.named("rolled").len(), 1);
    }
}
