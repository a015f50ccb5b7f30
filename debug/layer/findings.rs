//! Reports the faults of a call.

use crate::call::{Call, Facts};
use crate::checks::{Fault, Place, Problem};
use crate::kernel::Kernel;
use crate::process::Step;
use crate::shared::api::*;
use crate::shared::protocol::FINDING;
use crate::system;

fn report(call: Call<impl Facts>, title: &str, place: &str, text: &str, steps: &[Step]) {
    let subject = format!("{title} {place}");
    if call.process.report(FINDING, call.site, (&subject, 1), &format!("{title}: {text}"), steps) {
        // The LLVM in a driver takes the first signal, and only puts the program's own handler back.
        system::raise(system::SIGABRT);
        std::process::abort();
    }
}

/// Reports each list whose pointer and count disagree. The call still goes to the driver.
pub fn report_lists(call: Call<impl Facts>) {
    for &List { at, count, may_be_null } in call.function.lists {
        let (is_null, number) = (call.words[at] == 0, call.words[count]);
        if is_null != (number == 0) && !(is_null && may_be_null) {
            let [list, count] = [at, count].map(|at| call.function.parameters[at].0);
            let (function, state) = (call.function.name, if is_null { "null" } else { "not null" });
            let text = format!("in {function}, `{list}` is {state} but `{count}` is {number}");
            report(call, "bad list", list, &text, &[]);
        }
    }
}

/// Returns the object's error code if the call is to be refused.
#[cold]
pub fn report_fault(call: Call<impl Facts>, (problem, object, place): Fault) -> Option<i32> {
    let place = match (place, Kernel::of(call)) {
        (Place::Parameter(at), _) => format!("`{}`", call.function.parameters[at].0),
        (Place::Argument(index, is_sure), Some(kernel)) => {
            kernel.takes(index, object.handle.0).unwrap_or(is_sure).then_some(())?;
            format!("argument {index} of {kernel}")
        }
        _ => "an argument of a recorded kernel".to_owned(),
    };
    let Problem(title, text, cause) = &problem;
    let made = call.process.state().objects.get(object).map(|it| (object, "made", it.made));
    let text = format!("{object}, as {place} in {}, {text}", call.function.name);
    report(call, title, &place, &text, &Vec::from_iter(cause.iter().copied().chain(made)));
    problem.is_refused().then(|| object.handle.0.invalid().unwrap_or(CL_INVALID_VALUE))
}
