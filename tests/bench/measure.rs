//! Stopwatches and scales for whole processes, and the table that their readings go in.

use std::{
    env, fmt, fs,
    io::Write,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::resource::{UsageWho, getrusage},
    unistd::Pid,
};

const GO_BETWEEN: &str = "--peak-memory-of";
const WATCHED_FOR: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub enum Unit {
    Milliseconds,
    Mebibytes,
    MillionTurnsASecond,
    PercentOfACore,
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Milliseconds => "ms",
            Self::Mebibytes => "MiB",
            Self::MillionTurnsASecond => "M turns/s",
            Self::PercentOfACore => "%",
        })
    }
}

/// Prints a row. The figure and its baseline are each a label and a reading.
pub fn report(unit: Unit, figure: (&str, f64), baseline: (&str, f64), target: &str) {
    let shown = |value: f64| match value {
        100.0.. => format!("{value:.0} {unit}"),
        10.0.. => format!("{value:.1} {unit}"),
        _ => format!("{value:.2} {unit}"),
    };
    let (measured, base, ratio) = (shown(figure.1), shown(baseline.1), figure.1 / baseline.1);
    let (label, base_label) = (figure.0, baseline.0);
    println!("| {label} | {measured} | {base_label}: {base} | {ratio:.2} | {target} |");
}

/// The median milliseconds of each task. They take turns, so that all meet the same weather.
pub fn medians<const N: usize>(rounds: usize, tasks: [&dyn Fn(); N]) -> [f64; N] {
    let times = medians_of(rounds, N, |task| tasks[task]());
    std::array::from_fn(|task| times[task])
}

/// The same, for tasks that go by number.
pub fn medians_of(rounds: usize, tasks: usize, perform: impl Fn(usize)) -> Vec<f64> {
    let mut times = vec![Vec::new(); tasks];
    for _ in 0..rounds {
        for (task, times) in times.iter_mut().enumerate() {
            let start = Instant::now();
            perform(task);
            times.push(start.elapsed());
        }
    }
    times.into_iter().map(median).collect()
}

pub fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// From start to exit, with pipes on both ends. Returns what it printed.
pub fn run(mut command: Command, input: &str) -> Vec<u8> {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // A program that reads nothing may be gone already.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    output.stdout
}

/// The system keeps one peak for all of a process's children, so each gets a parent of its own.
pub fn peak_mebibytes(command: &Command, input: &str) -> f64 {
    let mut parent = Command::new(env::current_exe().unwrap());
    parent
        .arg(GO_BETWEEN)
        .arg(command.get_program())
        .args(command.get_args());
    parent.envs(
        command
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    parent.current_dir(command.get_current_dir().unwrap_or(".".as_ref()));
    let kibibytes = String::from_utf8(run(parent, input)).unwrap();
    kibibytes.parse::<f64>().unwrap() / 1024.0
}

/// Says whether this process was started as such a parent.
pub fn serve_as_go_between(arguments: &[String]) -> bool {
    match arguments {
        [flag, program, rest @ ..] if flag == GO_BETWEEN => {
            let status = Command::new(program)
                .args(rest)
                .stdout(Stdio::null())
                .status();
            assert!(status.unwrap().success());
            print!(
                "{}",
                getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss()
            );
            true
        }
        _ => false,
    }
}

/// Watches these running processes side by side.
pub fn percent_of_a_core<const N: usize>(pids: [Pid; N]) -> [f64; N] {
    let nanoseconds = |pid: Pid| -> f64 {
        let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap();
        let stats = threads.map(|it| fs::read_to_string(it.unwrap().path().join("schedstat")));
        let on_cpu = |stat: String| stat.split(' ').next().unwrap().parse::<f64>().unwrap();
        stats.flatten().map(on_cpu).sum()
    };
    let before = pids.map(nanoseconds);
    thread::sleep(WATCHED_FOR);
    let percent_of = |at| (nanoseconds(pids[at]) - before[at]) / WATCHED_FOR.as_nanos() as f64;
    std::array::from_fn(|at| 100.0 * percent_of(at))
}
