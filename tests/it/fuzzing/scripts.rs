//! Mangled answers, given to the real program.

use pocket_arcade::engine::Dice;

use super::{cases, mangle::mangle};
use crate::support::Sandbox;

#[test]
#[ignore = "a long sweep"]
fn every_game_gives_clean_output() {
    let sandbox = Sandbox::new();
    let games = [
        (
            "battle --rules full",
            "mr. mime\ny\n1\nn\npotion\nvolume 40\nauto\ny\n",
        ),
        (
            "battle team --size 2 --ai greedy",
            "eevee\nrandom\n1\nguard\nswitch 2\n6\ny\n",
        ),
        (
            "battle gauntlet",
            "1\n2\nrandom\nteam\nlead 2\nhard\nguard\n1\nreroll\n",
        ),
        (
            "dungeon delve --name Sam",
            "orc\nmage\ntake all\ngo to the stairs\nn\ndefend\nattack it\nuse 2 potions\n",
        ),
        (
            "battle adventure",
            "squirtle\ns 5\nonward\nattack 1\nuse potion on 1\nrun\nfly 2\nmoves 1 2, 1\ndex mew\n",
        ),
        (
            "dungeon --name Sam",
            "elf\nbard\ne\nbuy potion 3\ndrop stick 1\ngo home\nw\nf\n2\n",
        ),
        (
            "pet --name Tom",
            "feed rice bowl\nwait 1.5h\nbuy 2\nplay\n1\n3\nback\nwait 10m\nhug\nwear 1\nalbum\n",
        ),
    ];
    for (seed, mut dice) in cases(500) {
        let (game, script) = dice.pick(&games).unwrap();
        // Too few lines to reach the limit on rejections in a row.
        let mut bytes: Vec<u8> = (0..7)
            .flat_map(|_| mangle(script, &mut dice).into_bytes())
            .collect();
        let at = dice.roll(0..=bytes.len() as u32 - 1) as usize;
        bytes[at] = dice.roll(0..=255) as u8;
        let run = sandbox
            .run(&format!("{game} --no-save --seed {seed}"), bytes)
            .ok();
        let is_clean = !run.stdout.contains(|c: char| c.is_control() && c != '\n');
        assert!(is_clean && run.stderr.is_empty(), "case {seed}: {run:?}");
    }
}
