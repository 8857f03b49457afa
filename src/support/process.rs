//! A child process with timeouts, a limit on its output, and cleanup on drop.
//!
//! Threads do the blocking I/O, so every wait here has a deadline. The child gets its own process
//! group or job object, so killing a wrapper script also kills its children.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::interrupt;

/// How often a wait checks for a timeout or Ctrl-C.
const TICK: Duration = Duration::from_millis(20);

/// How many bytes a process may print on each stream before it has been given any input.
const BASE_OUTPUT_LIMIT: usize = 1 << 20;

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

pub enum Poll {
    Output,
    Quiet,
    /// The process has exited, and all its output has been read.
    Ended(ExitStatus),
}

/// Why a process was given up on.
pub enum ProcessError {
    CannotStart(io::Error),
    /// Ctrl-C, or a failure of the operating system.
    System(String),
    /// The process printed too much on one stream. `output` is what that stream held.
    Flood {
        output: Vec<u8>,
        stderr: Vec<u8>,
    },
    TimedOut {
        stderr: Vec<u8>,
    },
}

impl ProcessError {
    fn system(error: impl ToString) -> Self {
        Self::System(error.to_string())
    }
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Chunk>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    output_limit: usize,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        interrupt::watch();
        interrupt::check().map_err(io::Error::other)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        // Windows ends a process without warning, so the job must end when our handle to it closes.
        // The job object goes last, because our `poll` looks one wrapper deep.
        #[cfg(windows)]
        command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);

        let (input, lines) = mpsc::channel::<Vec<u8>>();
        let (chunks, output) = mpsc::sync_channel(4);
        let child = command.spawn()?;
        let mut process = Self {
            child,
            input: Some(input),
            output,
            stdout: Vec::new(),
            stderr: Vec::new(),
            output_limit: BASE_OUTPUT_LIMIT,
        };
        forward(process.child.stdout().take(), Chunk::Stdout, chunks.clone())?;
        forward(process.child.stderr().take(), Chunk::Stderr, chunks)?;
        if let Some(mut stdin) = process.child.stdin().take() {
            thread::Builder::new()
                .spawn(move || lines.iter().try_for_each(|line| stdin.write_all(&line)))?;
        }
        Ok(process)
    }

    /// Starts a compiler on `input_size` bytes of files, with nothing on its standard input.
    pub fn compile(command: Command, input_size: usize) -> Result<Self, ProcessError> {
        let mut process = Self::spawn(command).map_err(ProcessError::CannotStart)?;
        process.close_input();
        process.allow_output_for(input_size);
        Ok(process)
    }

    /// Scales the output limit to the size of the input.
    pub fn allow_output_for(&mut self, input_size: usize) {
        self.output_limit = BASE_OUTPUT_LIMIT + 64 * input_size;
    }

    /// Never blocks. If the program does not read its input, the caller times out on the answer.
    pub fn send(&mut self, bytes: Vec<u8>) {
        if self.input.as_ref().is_some_and(|input| input.send(bytes).is_err()) {
            self.input = None;
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits up to one [`TICK`] for output or for the process to exit.
    pub fn poll(&mut self) -> Result<Poll, ProcessError> {
        interrupt::check().map_err(ProcessError::system)?;
        let closed = match self.output.recv_timeout(TICK) {
            Ok(chunk) => return self.append(chunk).map(|()| Poll::Output),
            Err(error) => error == RecvTimeoutError::Disconnected,
        };
        // The wrapper would wait for the whole job, and so take a lingering child for a hang.
        let status = self.child.inner_mut().try_wait();
        let Some(status) = status.map_err(ProcessError::system)? else {
            if closed {
                thread::sleep(Duration::from_millis(1));
            }
            return Ok(Poll::Quiet);
        };
        // An orphaned descendant may hold the pipes open.
        let _ = self.child.start_kill();
        let deadline = Instant::now() + Duration::from_secs(2);
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(chunk) = self.output.recv_timeout(left)
        {
            self.append(chunk)?;
        }
        Ok(Poll::Ended(status))
    }

    /// Reads a bounded amount of pending output, without blocking.
    pub fn read_available(&mut self) -> Result<(), ProcessError> {
        let ready: Vec<_> = self.output.try_iter().take(8).collect();
        ready.into_iter().try_for_each(|chunk| self.append(chunk))
    }

    pub fn wait(&mut self, timeout: Duration) -> Result<ExitStatus, ProcessError> {
        let start = Instant::now();
        loop {
            if let Poll::Ended(status) = self.poll()? {
                return Ok(status);
            } else if start.elapsed() > timeout {
                return Err(ProcessError::TimedOut { stderr: self.stderr.clone() });
            }
        }
    }

    fn append(&mut self, chunk: Chunk) -> Result<(), ProcessError> {
        let (buffer, bytes) = match chunk {
            Chunk::Stdout(bytes) => (&mut self.stdout, bytes),
            Chunk::Stderr(bytes) => (&mut self.stderr, bytes),
        };
        buffer.extend(bytes);
        if buffer.len() > self.output_limit {
            return Err(ProcessError::Flood {
                output: buffer.clone(),
                stderr: self.stderr.clone(),
            });
        }
        Ok(())
    }

    /// The processor time of this process and its running descendants.
    pub fn processor_time(&self) -> Duration {
        let Ok(mut system) = System::new() else { return Duration::ZERO };
        let wanted = ProcessRefreshKind::nothing().with_cpu().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let root = Pid::from_u32(self.child.id());
        let descends = |pid: Pid| {
            std::iter::successors(Some(pid), |pid| system.process(*pid)?.parent())
                .take(32)
                .any(|ancestor| ancestor == root)
        };
        let tree = system.processes().values().filter(|process| descends(process.pid()));
        Duration::from_millis(tree.map(sysinfo::Process::accumulated_cpu_time).sum())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Chunk,
    chunks: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let copy = move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && chunks.send(label(buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}
