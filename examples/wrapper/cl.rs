//! A small safe wrapper. It is the same whether OpenCL is linked or loaded.

use opencl_sys::api::*;
use opencl_sys::error::check;
use opencl_sys::query::{Answer, device_info, profiling_info, program_build_info};
use std::ptr::{from_ref, null, null_mut};
use std::{ffi::CStr, time::Duration};

pub type Result<T> = std::result::Result<T, String>;

/// Makes a call, and names it in its error. Given the call that releases, it adds `errcode_ret` and owns the result.
macro_rules! cl {
    ($call:ident $arguments:tt) => {
        check($call $arguments).map_err(|error| format!("{}: {error}", stringify!($call)))
    };
    ($call:ident($($argument:expr),*), $release:ident) => {{
        let mut status = CL_SUCCESS;
        let object = $call($($argument,)* &mut status);
        let owned = check(status).map(|()| Owned(object, stringify!($release)));
        owned.map_err(|error| format!("{}: {error}", stringify!($call)))
    }};
}

/// One reference to an object, and the name of the call that releases it.
struct Owned<T: RefCounted>(T, &'static str);

impl<T: RefCounted> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: the reference is ours. `drop` cannot return an error, so this program ends at one.
        if let Err(error) = check(unsafe { self.0.release() }) {
            eprintln!("{}: {error}", self.1);
            std::process::exit(1);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Device(cl_device_id);
pub struct Context(Owned<cl_context>, cl_device_id);
pub struct Queue(Owned<cl_command_queue>, cl_context);
pub struct Buffer(Owned<cl_mem>, cl_context, usize);
pub struct Program(Owned<cl_program>);
pub struct Kernel(Owned<cl_kernel>);
pub struct Event(Owned<cl_event>);

impl Device {
    /// Up to 64 devices of each of the first 64 platforms.
    pub fn all() -> Result<Vec<Device>> {
        let (mut platforms, mut ids) = ([cl_platform_id::null(); 64], [cl_device_id::null(); 64]);
        let (mut count, mut all) = (0, Vec::new());
        // SAFETY: the list has the room that the call is told.
        unsafe { cl!(clGetPlatformIDs(64, platforms.as_mut_ptr(), &mut count)) }?;
        for platform in platforms.into_iter().take(count as usize) {
            // SAFETY: as above.
            let status =
                unsafe { clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 64, ids.as_mut_ptr(), &mut count) };
            if status != CL_DEVICE_NOT_FOUND {
                check(status).map_err(|error| format!("clGetDeviceIDs: {error}"))?;
                all.extend(ids.into_iter().take(count as usize).map(Device));
            }
        }
        Ok(all)
    }

    pub fn info<T: Answer>(self, query: device_info::Query<T>) -> Result<T> {
        // SAFETY: a platform's own devices live as long as the process.
        unsafe { query.get(self.0) }.map_err(|error| format!("clGetDeviceInfo: {error}"))
    }

    pub fn context(self) -> Result<Context> {
        let list = properties![CL_CONTEXT_PLATFORM => self.info(device_info::PLATFORM)?];
        // SAFETY: the list ends in zero, and there is one device.
        unsafe { cl!(clCreateContext(list.as_ptr(), 1, &self.0, None, null_mut()), clReleaseContext) }
            .map(|context| Context(context, self.0))
    }
}

impl Context {
    #[allow(deprecated)] // From OpenCL 2.0, but it is the call that every driver has.
    pub fn queue(&self) -> Result<Queue> {
        let timed = CL_QUEUE_PROFILING_ENABLE;
        // SAFETY: the device is the context's.
        unsafe { cl!(clCreateCommandQueue(self.0.0, self.1, timed), clReleaseCommandQueue) }
            .map(|queue| Queue(queue, self.0.0))
    }

    pub fn buffer(&self, data: &[f32]) -> Result<Buffer> {
        let (size, from) = (size_of_val(data), data.as_ptr().cast_mut().cast());
        // SAFETY: the size is that of the data, which is only read.
        unsafe { cl!(clCreateBuffer(self.0.0, CL_MEM_COPY_HOST_PTR, size, from), clReleaseMemObject) }
            .map(|buffer| Buffer(buffer, self.0.0, data.len()))
    }

    /// Builds the source. The error of one that does not compile holds the build log.
    pub fn program(&self, source: &CStr) -> Result<Program> {
        // SAFETY: there is one string, with its NUL, and the device is the context's.
        unsafe {
            let text = &mut source.as_ptr();
            let program = cl!(clCreateProgramWithSource(self.0.0, 1, text, null()), clReleaseProgram)?;
            cl!(clBuildProgram(program.0, 0, null(), null(), None, null_mut())).map_err(|error| {
                let log = program_build_info::LOG.get(program.0, self.1);
                format!("{error}\n{}", log.unwrap_or_else(|error| error.to_string()))
            })?;
            Ok(Program(program))
        }
    }
}

impl Program {
    pub fn kernel(&self, name: &CStr) -> Result<Kernel> {
        // SAFETY: the name has its NUL.
        unsafe { cl!(clCreateKernel(self.0.0, name.as_ptr()), clReleaseKernel) }.map(Kernel)
    }
}

impl Queue {
    /// # Safety
    /// No wrapper can check a kernel: it must take just these buffers, and stay inside them. All are of this context.
    pub unsafe fn run(&self, kernel: &mut Kernel, buffers: &[&Buffer], items: usize) -> Result<Event> {
        let (queue, kernel, mut event) = (self.0.0, kernel.0.0, cl_event::null());
        // SAFETY: each argument is a `cl_mem`, and there is one dimension.
        unsafe {
            for (index, buffer) in (0..).zip(buffers) {
                cl!(clSetKernelArg(kernel, index, size_of::<cl_mem>(), from_ref(&buffer.0.0).cast()))?;
            }
            cl!(clEnqueueNDRangeKernel(queue, kernel, 1, null(), &items, null(), 0, null(), &mut event))?;
        }
        Ok(Event(Owned(event, "clReleaseEvent")))
    }

    pub fn read(&self, Buffer(Owned(buffer, _), context, length): &Buffer) -> Result<Vec<f32>> {
        assert_eq!(*context, self.1, "a driver cannot check a buffer that may be another driver's");
        let mut data = vec![0.0; *length];
        let (queue, size, into) = (self.0.0, size_of_val(&*data), data.as_mut_ptr().cast());
        // SAFETY: the read blocks, and the data has that size.
        unsafe { cl!(clEnqueueReadBuffer(queue, *buffer, CL_TRUE, 0, size, into, 0, null(), null_mut())) }?;
        Ok(data)
    }
}

impl Event {
    /// Waits for the command, and gives the time that it ran.
    pub fn duration(&self) -> Result<Duration> {
        // SAFETY: there is one event, and it is alive.
        unsafe { cl!(clWaitForEvents(1, &self.0.0)) }?;
        let [start, end] = [profiling_info::START, profiling_info::END].map(|query| {
            // SAFETY: as above.
            unsafe { query.get(self.0.0) }.map_err(|error| format!("clGetEventProfilingInfo: {error}"))
        });
        Ok(Duration::from_nanos(end?.saturating_sub(start?)))
    }
}
