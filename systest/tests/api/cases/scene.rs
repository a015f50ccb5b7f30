//! One of each kind of object, on one of the mock drivers' platforms.

use opencl_sys::api::*;
use opencl_sys::extensions::Extensions;
use std::any::Any;
use std::cell::Cell;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

pub const COMMANDS: &str = "cl_khr_command_buffer";
pub const MUTABLE_COMMANDS: &str =
    "cl_khr_command_buffer cl_khr_command_buffer_multi_device cl_khr_command_buffer_mutable_dispatch";

/// The mock's own queries: how many extension calls a platform has had, and how often devices were listed.
const CALLS: cl_platform_info = 0x7000;
const DEVICE_LISTS: cl_platform_info = 0x7001;
/// No function returns it.
const UNSET: cl_int = 12345;

/// Shapes the drivers. Call it before OpenCL, and before any thread starts.
pub fn set(variables: &[(&str, &str)]) {
    for (name, value) in variables {
        // SAFETY: there is one thread.
        unsafe { std::env::set_var(name, value) };
    }
}

/// Three platforms that list these: A0 with a dispatch table of its own, and B0 and B1 with a shared one.
pub fn three_platforms(extensions: &str) -> [Scene; 3] {
    set(&[("A_EXTENSIONS", extensions), ("B_EXTENSIONS", extensions), ("B_PLATFORMS", "2")]);
    ["A0", "B0", "B1"].map(Scene::on)
}

pub fn two_platforms(a_lists: &str, b_lists: &str) -> [Scene; 2] {
    set(&[("A_EXTENSIONS", a_lists), ("B_EXTENSIONS", b_lists)]);
    ["A0", "B0"].map(Scene::on)
}

#[derive(Clone, Default)]
pub struct Scene {
    pub platform: cl_platform_id,
    pub device: cl_device_id,
    pub context: cl_context,
    pub queue: cl_command_queue,
    pub memory: cl_mem,
    pub kernel: cl_kernel,
    pub event: cl_event,
    pub commands: cl_command_buffer_khr,
    pub command: cl_mutable_command_khr,
    pub semaphore: cl_semaphore_khr,
    pub accelerator: cl_accelerator_intel,
    properties: [cl_context_properties; 3],
    errcode: Cell<cl_int>,
}

impl Scene {
    /// The core objects alone. It makes no extension call.
    pub fn on(name: &str) -> Scene {
        let (mut platforms, mut device) = ([cl_platform_id::null(); 4], cl_device_id::null());
        // SAFETY: each buffer has the size passed with it, and the mock reads no other argument.
        unsafe {
            assert_eq!(clGetPlatformIDs(4, platforms.as_mut_ptr(), null_mut()), CL_SUCCESS);
            let is_it = |platform: &cl_platform_id| {
                let mut text = [0_u8; 8];
                let status =
                    clGetPlatformInfo(*platform, CL_PLATFORM_NAME, 8, text.as_mut_ptr().cast(), null_mut());
                status == CL_SUCCESS
                    && CStr::from_bytes_until_nul(&text).unwrap().to_bytes() == name.as_bytes()
            };
            let platform = platforms.into_iter().filter(|platform| !platform.is_null()).find(is_it).unwrap();
            assert_eq!(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &mut device, null_mut()), CL_SUCCESS);
            let context = clCreateContext(null(), 1, &device, None, null_mut(), null_mut());
            let program = clCreateProgramWithSource(context, 0, null_mut(), null(), null_mut());
            Scene {
                platform,
                device,
                context,
                #[allow(deprecated)]
                queue: clCreateCommandQueue(context, device, 0, null_mut()),
                memory: clCreateBuffer(context, 0, 0, null_mut(), null_mut()),
                kernel: clCreateKernel(program, null(), null_mut()),
                event: clCreateUserEvent(context, null_mut()),
                properties: properties![CL_CONTEXT_PLATFORM => platform],
                ..Scene::default()
            }
        }
    }

    /// With new objects of the extensions' too.
    pub fn filled(&self) -> Scene {
        let commands = self.create(&[0]);
        // SAFETY: the mock reads only the context.
        unsafe {
            Scene {
                commands,
                command: self.record(commands),
                semaphore: clCreateSemaphoreWithPropertiesKHR(self.context, null(), null_mut()),
                accelerator: clCreateAcceleratorINTEL(self.context, 0, 0, null(), null_mut()),
                ..self.clone()
            }
        }
    }

    #[track_caller]
    pub fn create(&self, properties: &[cl_properties]) -> cl_command_buffer_khr {
        // SAFETY: there is one queue, and the properties end.
        let commands = unsafe { clCreateCommandBufferKHR(1, &self.queue, properties.as_ptr(), null_mut()) };
        assert!(!commands.is_null());
        commands
    }

    pub fn table(&self) -> Extensions {
        // SAFETY: the platform comes from `api`.
        unsafe { Extensions::load_for_api(self.platform) }
    }

    /// The driver's own addresses, as other code would have them.
    pub fn driver_table(&self) -> Extensions {
        // SAFETY: the mock returns the named function.
        unsafe {
            Extensions::load_with(|name| {
                clGetExtensionFunctionAddressForPlatform(self.platform, name.as_ptr())
            })
        }
    }

    /// A command buffer that `api` has never seen.
    pub fn create_elsewhere(&self) -> cl_command_buffer_khr {
        let (table, queue) = (self.driver_table(), self.queue.as_raw());
        // SAFETY: there is one queue.
        cl_command_buffer_khr::from_raw(unsafe {
            table.clCreateCommandBufferKHR(1, &queue, null(), null_mut())
        })
    }

    #[track_caller]
    pub fn record(&self, commands: cl_command_buffer_khr) -> cl_mutable_command_khr {
        self.record_over(commands, cl_mutable_command_khr::null())
    }

    /// The output starts as `command`, which a driver with no mutable commands leaves there.
    #[track_caller]
    pub fn record_over(
        &self,
        commands: cl_command_buffer_khr,
        mut command: cl_mutable_command_khr,
    ) -> cl_mutable_command_khr {
        let (queue, none) = (cl_command_queue::null(), null());
        // SAFETY: the mock reads the command buffer, and writes the command.
        let status = unsafe {
            clCommandNDRangeKernelKHR(
                commands,
                queue,
                null(),
                self.kernel,
                0,
                none,
                none,
                none,
                0,
                null(),
                null_mut(),
                &mut command,
            )
        };
        assert_eq!(status, CL_SUCCESS);
        command
    }

    pub fn calls(&self) -> cl_uint {
        self.counter(CALLS)
    }

    pub fn device_lists(&self) -> cl_uint {
        self.counter(DEVICE_LISTS)
    }

    fn counter(&self, query: cl_platform_info) -> cl_uint {
        let mut count = 0;
        // SAFETY: the result is a `cl_uint`.
        let status =
            unsafe { clGetPlatformInfo(self.platform, query, 4, (&raw mut count).cast(), null_mut()) };
        assert_eq!(status, CL_SUCCESS);
        count
    }

    /// Checks that the call succeeds, in this platform's driver.
    #[track_caller]
    pub fn gets(&self, call: impl FnOnce() -> cl_int) {
        let before = self.calls();
        assert_eq!((call(), self.calls()), (CL_SUCCESS, before + 1));
    }

    /// The scene's own of this type, a count of one, or else zero.
    pub fn argument<T: Copy + 'static>(&self) -> T {
        let Scene { platform, device, context, queue, memory, kernel, event, .. } = self;
        let Scene { commands, command, semaphore, accelerator, properties, errcode, .. } = self;
        errcode.set(UNSET);
        let handles: [&dyn Any; 11] = [
            platform,
            device,
            context,
            queue,
            memory,
            kernel,
            event,
            commands,
            command,
            semaphore,
            accelerator,
        ];
        let (queues, events) = (std::ptr::from_ref(queue), std::ptr::from_ref(event));
        let others: [&dyn Any; 7] =
            [&queues, &queues.cast_mut(), &events, &properties.as_ptr(), &errcode.as_ptr(), &1_u32, &1_usize];
        let own = handles.iter().chain(&others).find_map(|value| value.downcast_ref().copied());
        // SAFETY: zero is valid for every C type.
        own.unwrap_or(unsafe { std::mem::zeroed() })
    }

    /// The result if it is a status, or else what was left in `errcode_ret`.
    pub fn status(&self, result: impl Any) -> Option<cl_int> {
        (&result as &dyn Any)
            .downcast_ref()
            .copied()
            .or(Some(self.errcode.get()))
            .filter(|&status| status != UNSET)
    }
}

pub fn finalize(commands: cl_command_buffer_khr) -> cl_int {
    // SAFETY: `api` gives the mock only a command buffer that is alive.
    unsafe { clFinalizeCommandBufferKHR(commands) }
}

pub fn ask(command: cl_mutable_command_khr) -> cl_int {
    // SAFETY: `api` gives the mock only a command that is alive.
    unsafe { clGetMutableCommandInfoKHR(command, 0, 0, null_mut(), null_mut()) }
}

pub fn release(object: impl RefCounted) -> cl_int {
    // SAFETY: the case holds a reference.
    unsafe { object.release() }
}

pub fn terminate(scene: &Scene) -> cl_int {
    // SAFETY: the context is alive.
    unsafe { clTerminateContextKHR(scene.context) }
}
