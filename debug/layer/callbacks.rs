//! Watches callbacks. An event, a program or a queue is valid inside its callback, even if the program holds no
//! reference to it.

use crate::call::{Call, Facts};
use crate::process::Process;
use crate::shared::api::{Callback, Kind, Returns, Runs};
use crate::site::Site;
use crate::table::Handle;
use std::mem::transmute;
use std::sync::Once;

pub struct Watch {
    process: &'static Process,
    function: usize,
    data: usize,
    /// The object on which the callback was set, or the context of a link.
    subject: Handle,
    /// The site of a link. Its program is recorded once, by the callback or the call, whichever gets it first.
    link: Option<(Site, Once)>,
}

/// Has the driver call the program's callback through this module. Returns the arguments that do so, and a link's watch.
pub fn wrap(call: Call<impl Facts>) -> Option<(Vec<u64>, Option<&'static Watch>)> {
    let Callback { runs, at, data } = call.callback()?;
    let trampoline = match runs {
        Runs::OnStatus => on_status as *const (),
        Runs::AfterBuild => after_build as *const (),
        Runs::ToFree => to_free as *const (),
        Runs::OnDestruction | Runs::Otherwise => return None,
    };
    let is_link = matches!(call.function.returns, Returns::Object { .. });
    let watch = Box::into_raw(Box::new(Watch {
        process: call.process,
        function: call.words[at] as usize,
        data: call.words[data] as usize,
        subject: call.object(None)?,
        link: is_link.then(|| (call.site, Once::new())),
    }));
    call.process.state().watches.insert(watch as usize);
    let mut words = call.words.to_vec();
    (words[at], words[data]) = (trampoline as u64, watch as u64);
    // SAFETY: a build's watch is never freed, since its callback may run even if the call fails.
    Some((words, is_link.then(|| unsafe { &*watch })))
}

impl Watch {
    pub fn record(&self, program: Handle) {
        if let Some((site, once)) = self.link.as_ref().filter(|_| program.1 != 0) {
            once.call_once(|| _ = self.process.state().objects.create(program, *site, &[self.subject], None));
        }
    }

    fn run(&self, handle: Handle, body: impl FnOnce()) {
        let name = self.process.state().objects.change(handle, |object| {
            object.callbacks += 1;
            object.name
        });
        body();
        self.process.state().objects.change(handle, |it| it.callbacks -= u32::from(Some(it.name) == name));
    }

    /// The caller frees the watch afterwards.
    fn run_once(&self, body: impl FnOnce(usize, usize)) {
        self.run(self.subject, || body(self.function, self.data));
        self.process.state().watches.remove(&(std::ptr::from_ref(self) as usize));
    }
}

/// # Safety
/// `watch` must be what [`wrap`] passed for an event's callback, which runs once.
unsafe extern "C" fn on_status(event: usize, status: i32, watch: Box<Watch>) {
    // SAFETY: the function is the program's callback for events.
    watch.run_once(|function, data| unsafe {
        transmute::<usize, unsafe extern "C" fn(usize, i32, usize)>(function)(event, status, data)
    });
}

/// # Safety
/// `watch` must be what [`wrap`] passed for the callback of a command that frees allocations, which runs once.
unsafe extern "C" fn to_free(queue: usize, count: u32, list: usize, watch: Box<Watch>) {
    // SAFETY: the function is the program's callback for that command.
    watch.run_once(|function, data| unsafe {
        transmute::<usize, unsafe extern "C" fn(usize, u32, usize, usize)>(function)(queue, count, list, data)
    });
}

/// # Safety
/// `watch` must be what [`wrap`] passed for a build's callback.
unsafe extern "C" fn after_build(program: usize, watch: &Watch) {
    let handle = Handle(Kind::Program, program as u64);
    watch.record(handle);
    // SAFETY: the function is the program's callback for builds.
    watch.run(handle, || unsafe {
        transmute::<usize, unsafe extern "C" fn(usize, usize)>(watch.function)(program, watch.data)
    });
}
