//! `pocket pet status`: which pet it tells of, and `--format`.

use crate::support::Sandbox;

fn status(sandbox: &Sandbox, args: &str) -> String {
    sandbox.run(&format!("pet status {args}"), "").ok().stdout
}

#[test]
fn a_format_fills_its_fields_and_prints_nothing_without_a_pet() {
    let sandbox = Sandbox::new();
    assert_eq!(status(&sandbox, "--format '[{name}]'"), "");
    sandbox
        .run("pet --name '{mood}' --seed 1", "wait 3h\n")
        .ok();
    for (format, line) in [
        ("{name} {face} {mood}", "{mood} (OoO) hungry"),
        ("-{{{Hunger}}}/5 é{call}{mess}", "-{1}/5 é!@@"),
        ("{line}", "{mood} (OoO) hungry ! @@"),
    ] {
        let args = format!("--color always --format '{format}'");
        assert_eq!(status(&sandbox, &args), format!("{line}\n"));
    }
}

#[test]
fn a_bad_format_names_its_cause_even_without_a_pet() {
    for (format, cause) in [
        ("{fase}", "no field {fase}: the fields are name, face"),
        ("{name", "never closed"),
    ] {
        Sandbox::new()
            .run(&format!("pet status --format {format}"), "")
            .fails(2, cause);
    }
}

#[test]
fn a_living_pet_goes_before_one_that_is_gone() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Old", "wait 14d\n").ok();
    assert_eq!(status(&sandbox, ""), "Old (-_-) gone\n");
    sandbox
        .run("pet --name Tom --now 2030-01-02T00:00:00Z", "")
        .ok();
    sandbox
        .run("pet --name Old --now 2030-01-03T00:00:00Z", "n\n")
        .ok();
    assert_eq!(status(&sandbox, "--format {name}"), "Tom\n");
    assert_eq!(status(&sandbox, "--name old"), "Old (-_-) gone\n");
    let before_the_word = sandbox.run("pet --name old status", "");
    assert_eq!(before_the_word.stdout, "Old (-_-) gone\n");
}

#[test]
fn it_refuses_the_absence_that_the_game_refuses() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom --clock always", "").ok();
    assert_eq!(
        status(&sandbox, "--now 2040-01-01T12:00:00Z"),
        "Tom (-_-) gone\n"
    );
    let run = sandbox.run("pet status --now 2040-01-03T12:00:00Z", "");
    run.fails(2, "limit of 10 years");
}

#[test]
fn its_help_does_not_offer_an_egg() {
    let help = status(&Sandbox::new(), "--help");
    assert!(help.contains("--name") && !help.contains("egg"), "{help}");
}

#[test]
fn a_name_gives_no_orders_to_tmux_or_zsh() {
    for (name, shown) in [
        ("#[bg=red]", "# [bg=red]"),
        ("##{host}", "# # {host}"),
        ("%F{red}", "% F{red}"),
        ("#1 C#", "#1 C#"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("pet --name '{name}'"), "").ok();
        assert_eq!(status(&sandbox, "--format {name}"), format!("{shown}\n"));
        assert_eq!(status(&sandbox, ""), format!("{shown} (^v^) content\n"));
    }
}

#[test]
fn an_heir_is_found_by_the_name_that_the_game_gave_it() {
    let sandbox = Sandbox::new();
    let care = "medicine\nclean\nfeed cake\nfeed cake\nwait 4h\n".repeat(28);
    sandbox
        .run("pet --name Bartholome --seed 1", care + "retire\ny\n")
        .ok();
    for command in ["pet status", "pet"] {
        let run = sandbox.run(&format!("{command} --json --name 'bartholome II'"), "");
        assert_eq!(run.ok().state()["generation"], 2);
    }
    sandbox
        .run("pet status --name 'Bartholome III'", "")
        .fails(2, "no pet called");
    sandbox.run("saves delete pet 'Bartholome II'", "").ok();
    assert_eq!(status(&sandbox, ""), "No pet yet\n");
}

#[test]
fn a_format_keeps_its_spaces() {
    let sandbox = Sandbox::new();
    sandbox.run("pet --name Tom", "").ok();
    assert_eq!(status(&sandbox, "--format ' {face} '"), " (^v^) \n");
}

#[test]
fn today_tells_of_a_death_until_that_pets_game_is_opened() {
    let sandbox = Sandbox::new();
    let today = |day| {
        let args = format!("today --short --now 2030-01-{day}T13:00:00Z");
        sandbox.run(&args, "").ok().stdout
    };
    let visit = |name, day| {
        let args = format!("pet --name {name} --seed 1 --now 2030-01-{day}T12:00:00Z");
        sandbox.run(&args, "").ok();
    };
    assert_eq!(today("01"), "Daily: not played yet\n");
    visit("Tom --clock always", "01");
    visit("Mo", "02");
    assert_eq!(today("02"), "Daily: not played yet | Mo (^v^) content\n");
    let told = "Daily: not played yet | Tom has died, aged 2 days. | Mo (^v^) content\n";
    assert_eq!(today("20"), told);
    let long = sandbox.run("today --now 2030-01-20T13:00:00Z", "").stdout;
    assert!(long.contains("Tom has died"), "{long}");
    visit("Al --clock always", "03");
    visit("Mo", "21");
    visit("Al", "22");
    assert_eq!(today("22"), told);
    visit("Tom", "23");
    assert_eq!(today("23"), "Daily: not played yet | Mo (^v^) content\n");
}
