// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

define!(clGetPlatformIDs, 12, TARGET_clGetPlatformIDs);
static TARGET_clGetPlatformIDs: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(num_entries: u32, platforms: *mut c_void, num_platforms: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetPlatformIDs);
        if bind(&TARGET_clGetPlatformIDs, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(num_entries, platforms, num_platforms) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetPlatformIDs(num_entries: u32, platforms: *mut c_void, num_platforms: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clGetPlatformIDs.load(Acquire))(num_entries, platforms, num_platforms)
}
define!(clGetPlatformInfo, 20, TARGET_clGetPlatformInfo);
static TARGET_clGetPlatformInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(platform: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetPlatformInfo);
        if bind(&TARGET_clGetPlatformInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(platform, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetPlatformInfo(platform: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetPlatformInfo.load(Acquire))(platform, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clGetDeviceIDs, 24, TARGET_clGetDeviceIDs);
static TARGET_clGetDeviceIDs: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(platform: *mut c_void, device_type: u64, num_entries: u32, devices: *mut c_void, num_devices: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetDeviceIDs);
        if bind(&TARGET_clGetDeviceIDs, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(platform, device_type, num_entries, devices, num_devices) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetDeviceIDs(platform: *mut c_void, device_type: u64, num_entries: u32, devices: *mut c_void, num_devices: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetDeviceIDs.load(Acquire))(platform, device_type, num_entries, devices, num_devices)
}
define!(clGetDeviceInfo, 20, TARGET_clGetDeviceInfo);
static TARGET_clGetDeviceInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetDeviceInfo);
        if bind(&TARGET_clGetDeviceInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(device, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetDeviceInfo(device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetDeviceInfo.load(Acquire))(device, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clCreateSubDevices, 20, TARGET_clCreateSubDevices);
static TARGET_clCreateSubDevices: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(in_device: *mut c_void, properties: *mut c_void, num_devices: u32, out_devices: *mut c_void, num_devices_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clCreateSubDevices);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clCreateSubDevices);
        if bind(&TARGET_clCreateSubDevices, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(in_device, properties, num_devices, out_devices, num_devices_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateSubDevices(in_device: *mut c_void, properties: *mut c_void, num_devices: u32, out_devices: *mut c_void, num_devices_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clCreateSubDevices.load(Acquire))(in_device, properties, num_devices, out_devices, num_devices_ret)
}
define!(clRetainDevice, 4, TARGET_clRetainDevice);
static TARGET_clRetainDevice: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(device: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clRetainDevice);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clRetainDevice);
        if bind(&TARGET_clRetainDevice, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(device) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainDevice(device: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainDevice.load(Acquire))(device)
}
define!(clReleaseDevice, 4, TARGET_clReleaseDevice);
static TARGET_clReleaseDevice: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(device: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clReleaseDevice);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clReleaseDevice);
        if bind(&TARGET_clReleaseDevice, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(device) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseDevice(device: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseDevice.load(Acquire))(device)
}
define!(clSetDefaultDeviceCommandQueue, 12, TARGET_clSetDefaultDeviceCommandQueue);
static TARGET_clSetDefaultDeviceCommandQueue: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, device: *mut c_void, command_queue: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_1")]
        let __address = transmute(__table.clSetDefaultDeviceCommandQueue);
        #[cfg(not(feature = "CL_VERSION_2_1"))]
        let __address = transmute(__table.gated_off().clSetDefaultDeviceCommandQueue);
        if bind(&TARGET_clSetDefaultDeviceCommandQueue, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(context, device, command_queue) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetDefaultDeviceCommandQueue(context: *mut c_void, device: *mut c_void, command_queue: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clSetDefaultDeviceCommandQueue.load(Acquire))(context, device, command_queue)
}
define!(clGetDeviceAndHostTimer, 12, TARGET_clGetDeviceAndHostTimer);
static TARGET_clGetDeviceAndHostTimer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(device: *mut c_void, device_timestamp: *mut c_void, host_timestamp: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_1")]
        let __address = transmute(__table.clGetDeviceAndHostTimer);
        #[cfg(not(feature = "CL_VERSION_2_1"))]
        let __address = transmute(__table.gated_off().clGetDeviceAndHostTimer);
        if bind(&TARGET_clGetDeviceAndHostTimer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(device, device_timestamp, host_timestamp) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetDeviceAndHostTimer(device: *mut c_void, device_timestamp: *mut c_void, host_timestamp: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clGetDeviceAndHostTimer.load(Acquire))(device, device_timestamp, host_timestamp)
}
define!(clGetHostTimer, 8, TARGET_clGetHostTimer);
static TARGET_clGetHostTimer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(device: *mut c_void, host_timestamp: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_1")]
        let __address = transmute(__table.clGetHostTimer);
        #[cfg(not(feature = "CL_VERSION_2_1"))]
        let __address = transmute(__table.gated_off().clGetHostTimer);
        if bind(&TARGET_clGetHostTimer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> i32>(__address)(device, host_timestamp) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetHostTimer(device: *mut c_void, host_timestamp: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> i32>(TARGET_clGetHostTimer.load(Acquire))(device, host_timestamp)
}
define!(clCreateContext, 24, TARGET_clCreateContext);
static TARGET_clCreateContext: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(properties: *mut c_void, num_devices: u32, devices: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateContext);
        if bind(&TARGET_clCreateContext, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(properties, num_devices, devices, pfn_notify, user_data, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateContext(properties: *mut c_void, num_devices: u32, devices: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateContext.load(Acquire))(properties, num_devices, devices, pfn_notify, user_data, errcode_ret)
}
define!(clCreateContextFromType, 24, TARGET_clCreateContextFromType);
static TARGET_clCreateContextFromType: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(properties: *mut c_void, device_type: u64, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateContextFromType);
        if bind(&TARGET_clCreateContextFromType, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(properties, device_type, pfn_notify, user_data, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateContextFromType(properties: *mut c_void, device_type: u64, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(TARGET_clCreateContextFromType.load(Acquire))(properties, device_type, pfn_notify, user_data, errcode_ret)
}
define!(clRetainContext, 4, TARGET_clRetainContext);
static TARGET_clRetainContext: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clRetainContext);
        if bind(&TARGET_clRetainContext, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(context) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainContext(context: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainContext.load(Acquire))(context)
}
define!(clReleaseContext, 4, TARGET_clReleaseContext);
static TARGET_clReleaseContext: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clReleaseContext);
        if bind(&TARGET_clReleaseContext, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(context) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseContext(context: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseContext.load(Acquire))(context)
}
define!(clGetContextInfo, 20, TARGET_clGetContextInfo);
static TARGET_clGetContextInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetContextInfo);
        if bind(&TARGET_clGetContextInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(context, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetContextInfo(context: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetContextInfo.load(Acquire))(context, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clSetContextDestructorCallback, 12, TARGET_clSetContextDestructorCallback);
static TARGET_clSetContextDestructorCallback: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_3_0")]
        let __address = transmute(__table.clSetContextDestructorCallback);
        #[cfg(not(feature = "CL_VERSION_3_0"))]
        let __address = transmute(__table.gated_off().clSetContextDestructorCallback);
        if bind(&TARGET_clSetContextDestructorCallback, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(context, pfn_notify, user_data) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetContextDestructorCallback(context: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clSetContextDestructorCallback.load(Acquire))(context, pfn_notify, user_data)
}
define!(clCreateCommandQueueWithProperties, 16, TARGET_clCreateCommandQueueWithProperties);
static TARGET_clCreateCommandQueueWithProperties: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, device: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clCreateCommandQueueWithProperties);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clCreateCommandQueueWithProperties);
        if bind(&TARGET_clCreateCommandQueueWithProperties, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, device, properties, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateCommandQueueWithProperties(context: *mut c_void, device: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(TARGET_clCreateCommandQueueWithProperties.load(Acquire))(context, device, properties, errcode_ret)
}
define!(clRetainCommandQueue, 4, TARGET_clRetainCommandQueue);
static TARGET_clRetainCommandQueue: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clRetainCommandQueue);
        if bind(&TARGET_clRetainCommandQueue, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(command_queue) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainCommandQueue(command_queue: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainCommandQueue.load(Acquire))(command_queue)
}
define!(clReleaseCommandQueue, 4, TARGET_clReleaseCommandQueue);
static TARGET_clReleaseCommandQueue: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clReleaseCommandQueue);
        if bind(&TARGET_clReleaseCommandQueue, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(command_queue) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseCommandQueue(command_queue: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseCommandQueue.load(Acquire))(command_queue)
}
define!(clGetCommandQueueInfo, 20, TARGET_clGetCommandQueueInfo);
static TARGET_clGetCommandQueueInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetCommandQueueInfo);
        if bind(&TARGET_clGetCommandQueueInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(command_queue, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetCommandQueueInfo(command_queue: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetCommandQueueInfo.load(Acquire))(command_queue, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clCreateBuffer, 24, TARGET_clCreateBuffer);
static TARGET_clCreateBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, size: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateBuffer);
        if bind(&TARGET_clCreateBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(context, flags, size, host_ptr, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateBuffer(context: *mut c_void, flags: u64, size: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(TARGET_clCreateBuffer.load(Acquire))(context, flags, size, host_ptr, errcode_ret)
}
define!(clCreateSubBuffer, 24, TARGET_clCreateSubBuffer);
static TARGET_clCreateSubBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(buffer: *mut c_void, flags: u64, buffer_create_type: u32, buffer_create_info: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_1")]
        let __address = transmute(__table.clCreateSubBuffer);
        #[cfg(not(feature = "CL_VERSION_1_1"))]
        let __address = transmute(__table.gated_off().clCreateSubBuffer);
        if bind(&TARGET_clCreateSubBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(buffer, flags, buffer_create_type, buffer_create_info, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateSubBuffer(buffer: *mut c_void, flags: u64, buffer_create_type: u32, buffer_create_info: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(TARGET_clCreateSubBuffer.load(Acquire))(buffer, flags, buffer_create_type, buffer_create_info, errcode_ret)
}
define!(clCreateImage, 28, TARGET_clCreateImage);
static TARGET_clCreateImage: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clCreateImage);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clCreateImage);
        if bind(&TARGET_clCreateImage, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, image_format, image_desc, host_ptr, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateImage(context: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateImage.load(Acquire))(context, flags, image_format, image_desc, host_ptr, errcode_ret)
}
define!(clCreatePipe, 28, TARGET_clCreatePipe);
static TARGET_clCreatePipe: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, pipe_packet_size: u32, pipe_max_packets: u32, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clCreatePipe);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clCreatePipe);
        if bind(&TARGET_clCreatePipe, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, pipe_packet_size, pipe_max_packets, properties, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreatePipe(context: *mut c_void, flags: u64, pipe_packet_size: u32, pipe_max_packets: u32, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreatePipe.load(Acquire))(context, flags, pipe_packet_size, pipe_max_packets, properties, errcode_ret)
}
define!(clCreateBufferWithProperties, 28, TARGET_clCreateBufferWithProperties);
static TARGET_clCreateBufferWithProperties: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, properties: *mut c_void, flags: u64, size: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_3_0")]
        let __address = transmute(__table.clCreateBufferWithProperties);
        #[cfg(not(feature = "CL_VERSION_3_0"))]
        let __address = transmute(__table.gated_off().clCreateBufferWithProperties);
        if bind(&TARGET_clCreateBufferWithProperties, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, properties, flags, size, host_ptr, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateBufferWithProperties(context: *mut c_void, properties: *mut c_void, flags: u64, size: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateBufferWithProperties.load(Acquire))(context, properties, flags, size, host_ptr, errcode_ret)
}
define!(clCreateImageWithProperties, 32, TARGET_clCreateImageWithProperties);
static TARGET_clCreateImageWithProperties: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, properties: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_3_0")]
        let __address = transmute(__table.clCreateImageWithProperties);
        #[cfg(not(feature = "CL_VERSION_3_0"))]
        let __address = transmute(__table.gated_off().clCreateImageWithProperties);
        if bind(&TARGET_clCreateImageWithProperties, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> *mut c_void>(__address)(context, properties, flags, image_format, image_desc, host_ptr, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateImageWithProperties(context: *mut c_void, properties: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateImageWithProperties.load(Acquire))(context, properties, flags, image_format, image_desc, host_ptr, errcode_ret)
}
define!(clRetainMemObject, 4, TARGET_clRetainMemObject);
static TARGET_clRetainMemObject: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(memobj: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clRetainMemObject);
        if bind(&TARGET_clRetainMemObject, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(memobj) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainMemObject(memobj: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainMemObject.load(Acquire))(memobj)
}
define!(clReleaseMemObject, 4, TARGET_clReleaseMemObject);
static TARGET_clReleaseMemObject: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(memobj: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clReleaseMemObject);
        if bind(&TARGET_clReleaseMemObject, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(memobj) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseMemObject(memobj: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseMemObject.load(Acquire))(memobj)
}
define!(clGetSupportedImageFormats, 28, TARGET_clGetSupportedImageFormats);
static TARGET_clGetSupportedImageFormats: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, image_type: u32, num_entries: u32, image_formats: *mut c_void, num_image_formats: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetSupportedImageFormats);
        if bind(&TARGET_clGetSupportedImageFormats, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(context, flags, image_type, num_entries, image_formats, num_image_formats) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetSupportedImageFormats(context: *mut c_void, flags: u64, image_type: u32, num_entries: u32, image_formats: *mut c_void, num_image_formats: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clGetSupportedImageFormats.load(Acquire))(context, flags, image_type, num_entries, image_formats, num_image_formats)
}
define!(clGetMemObjectInfo, 20, TARGET_clGetMemObjectInfo);
static TARGET_clGetMemObjectInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(memobj: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetMemObjectInfo);
        if bind(&TARGET_clGetMemObjectInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(memobj, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetMemObjectInfo(memobj: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetMemObjectInfo.load(Acquire))(memobj, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clGetImageInfo, 20, TARGET_clGetImageInfo);
static TARGET_clGetImageInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(image: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetImageInfo);
        if bind(&TARGET_clGetImageInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(image, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetImageInfo(image: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetImageInfo.load(Acquire))(image, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clGetPipeInfo, 20, TARGET_clGetPipeInfo);
static TARGET_clGetPipeInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(pipe: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clGetPipeInfo);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clGetPipeInfo);
        if bind(&TARGET_clGetPipeInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(pipe, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetPipeInfo(pipe: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetPipeInfo.load(Acquire))(pipe, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clSetMemObjectDestructorCallback, 12, TARGET_clSetMemObjectDestructorCallback);
static TARGET_clSetMemObjectDestructorCallback: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(memobj: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_1")]
        let __address = transmute(__table.clSetMemObjectDestructorCallback);
        #[cfg(not(feature = "CL_VERSION_1_1"))]
        let __address = transmute(__table.gated_off().clSetMemObjectDestructorCallback);
        if bind(&TARGET_clSetMemObjectDestructorCallback, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(memobj, pfn_notify, user_data) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetMemObjectDestructorCallback(memobj: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clSetMemObjectDestructorCallback.load(Acquire))(memobj, pfn_notify, user_data)
}
define!(clSVMAlloc, 20, TARGET_clSVMAlloc);
static TARGET_clSVMAlloc: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, size: usize, alignment: u32) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clSVMAlloc);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clSVMAlloc);
        if bind(&TARGET_clSVMAlloc, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, flags, size, alignment) } else { crate::extensions::missing(core::ptr::null_mut()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSVMAlloc(context: *mut c_void, flags: u64, size: usize, alignment: u32) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(TARGET_clSVMAlloc.load(Acquire))(context, flags, size, alignment)
}
define!(clSVMFree, 8, TARGET_clSVMFree);
static TARGET_clSVMFree: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, svm_pointer: *mut c_void) {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clSVMFree);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clSVMFree);
        if bind(&TARGET_clSVMFree, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _)>(__address)(context, svm_pointer) } else { crate::extensions::missing(()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSVMFree(context: *mut c_void, svm_pointer: *mut c_void) {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _)>(TARGET_clSVMFree.load(Acquire))(context, svm_pointer)
}
define!(clCreateSamplerWithProperties, 12, TARGET_clCreateSamplerWithProperties);
static TARGET_clCreateSamplerWithProperties: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, sampler_properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clCreateSamplerWithProperties);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clCreateSamplerWithProperties);
        if bind(&TARGET_clCreateSamplerWithProperties, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> *mut c_void>(__address)(context, sampler_properties, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateSamplerWithProperties(context: *mut c_void, sampler_properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> *mut c_void>(TARGET_clCreateSamplerWithProperties.load(Acquire))(context, sampler_properties, errcode_ret)
}
define!(clRetainSampler, 4, TARGET_clRetainSampler);
static TARGET_clRetainSampler: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(sampler: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clRetainSampler);
        if bind(&TARGET_clRetainSampler, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(sampler) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainSampler(sampler: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainSampler.load(Acquire))(sampler)
}
define!(clReleaseSampler, 4, TARGET_clReleaseSampler);
static TARGET_clReleaseSampler: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(sampler: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clReleaseSampler);
        if bind(&TARGET_clReleaseSampler, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(sampler) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseSampler(sampler: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseSampler.load(Acquire))(sampler)
}
define!(clGetSamplerInfo, 20, TARGET_clGetSamplerInfo);
static TARGET_clGetSamplerInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(sampler: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetSamplerInfo);
        if bind(&TARGET_clGetSamplerInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(sampler, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetSamplerInfo(sampler: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetSamplerInfo.load(Acquire))(sampler, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clCreateProgramWithSource, 20, TARGET_clCreateProgramWithSource);
static TARGET_clCreateProgramWithSource: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, count: u32, strings: *mut c_void, lengths: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateProgramWithSource);
        if bind(&TARGET_clCreateProgramWithSource, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(context, count, strings, lengths, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateProgramWithSource(context: *mut c_void, count: u32, strings: *mut c_void, lengths: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(TARGET_clCreateProgramWithSource.load(Acquire))(context, count, strings, lengths, errcode_ret)
}
define!(clCreateProgramWithBinary, 28, TARGET_clCreateProgramWithBinary);
static TARGET_clCreateProgramWithBinary: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, num_devices: u32, device_list: *mut c_void, lengths: *mut c_void, binaries: *mut c_void, binary_status: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateProgramWithBinary);
        if bind(&TARGET_clCreateProgramWithBinary, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> *mut c_void>(__address)(context, num_devices, device_list, lengths, binaries, binary_status, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateProgramWithBinary(context: *mut c_void, num_devices: u32, device_list: *mut c_void, lengths: *mut c_void, binaries: *mut c_void, binary_status: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateProgramWithBinary.load(Acquire))(context, num_devices, device_list, lengths, binaries, binary_status, errcode_ret)
}
define!(clCreateProgramWithBuiltInKernels, 20, TARGET_clCreateProgramWithBuiltInKernels);
static TARGET_clCreateProgramWithBuiltInKernels: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, num_devices: u32, device_list: *mut c_void, kernel_names: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clCreateProgramWithBuiltInKernels);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clCreateProgramWithBuiltInKernels);
        if bind(&TARGET_clCreateProgramWithBuiltInKernels, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(context, num_devices, device_list, kernel_names, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateProgramWithBuiltInKernels(context: *mut c_void, num_devices: u32, device_list: *mut c_void, kernel_names: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(TARGET_clCreateProgramWithBuiltInKernels.load(Acquire))(context, num_devices, device_list, kernel_names, errcode_ret)
}
define!(clCreateProgramWithIL, 16, TARGET_clCreateProgramWithIL);
static TARGET_clCreateProgramWithIL: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, il: *mut c_void, length: usize, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_1")]
        let __address = transmute(__table.clCreateProgramWithIL);
        #[cfg(not(feature = "CL_VERSION_2_1"))]
        let __address = transmute(__table.gated_off().clCreateProgramWithIL);
        if bind(&TARGET_clCreateProgramWithIL, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, il, length, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateProgramWithIL(context: *mut c_void, il: *mut c_void, length: usize, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(TARGET_clCreateProgramWithIL.load(Acquire))(context, il, length, errcode_ret)
}
define!(clRetainProgram, 4, TARGET_clRetainProgram);
static TARGET_clRetainProgram: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clRetainProgram);
        if bind(&TARGET_clRetainProgram, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(program) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainProgram(program: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainProgram.load(Acquire))(program)
}
define!(clReleaseProgram, 4, TARGET_clReleaseProgram);
static TARGET_clReleaseProgram: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clReleaseProgram);
        if bind(&TARGET_clReleaseProgram, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(program) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseProgram(program: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseProgram.load(Acquire))(program)
}
define!(clBuildProgram, 24, TARGET_clBuildProgram);
static TARGET_clBuildProgram: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clBuildProgram);
        if bind(&TARGET_clBuildProgram, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(program, num_devices, device_list, options, pfn_notify, user_data) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clBuildProgram(program: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clBuildProgram.load(Acquire))(program, num_devices, device_list, options, pfn_notify, user_data)
}
define!(clCompileProgram, 36, TARGET_clCompileProgram);
static TARGET_clCompileProgram: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, num_input_headers: u32, input_headers: *mut c_void, header_include_names: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clCompileProgram);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clCompileProgram);
        if bind(&TARGET_clCompileProgram, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(program, num_devices, device_list, options, num_input_headers, input_headers, header_include_names, pfn_notify, user_data) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCompileProgram(program: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, num_input_headers: u32, input_headers: *mut c_void, header_include_names: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clCompileProgram.load(Acquire))(program, num_devices, device_list, options, num_input_headers, input_headers, header_include_names, pfn_notify, user_data)
}
define!(clLinkProgram, 36, TARGET_clLinkProgram);
static TARGET_clLinkProgram: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, num_input_programs: u32, input_programs: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clLinkProgram);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clLinkProgram);
        if bind(&TARGET_clLinkProgram, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> *mut c_void>(__address)(context, num_devices, device_list, options, num_input_programs, input_programs, pfn_notify, user_data, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clLinkProgram(context: *mut c_void, num_devices: u32, device_list: *mut c_void, options: *mut c_void, num_input_programs: u32, input_programs: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> *mut c_void>(TARGET_clLinkProgram.load(Acquire))(context, num_devices, device_list, options, num_input_programs, input_programs, pfn_notify, user_data, errcode_ret)
}
define!(clSetProgramReleaseCallback, 12, TARGET_clSetProgramReleaseCallback);
static TARGET_clSetProgramReleaseCallback: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_2")]
        let __address = transmute(__table.clSetProgramReleaseCallback);
        #[cfg(not(feature = "CL_VERSION_2_2"))]
        let __address = transmute(__table.gated_off().clSetProgramReleaseCallback);
        if bind(&TARGET_clSetProgramReleaseCallback, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(program, pfn_notify, user_data) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetProgramReleaseCallback(program: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clSetProgramReleaseCallback.load(Acquire))(program, pfn_notify, user_data)
}
define!(clSetProgramSpecializationConstant, 16, TARGET_clSetProgramSpecializationConstant);
static TARGET_clSetProgramSpecializationConstant: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void, spec_id: u32, spec_size: usize, spec_value: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_2")]
        let __address = transmute(__table.clSetProgramSpecializationConstant);
        #[cfg(not(feature = "CL_VERSION_2_2"))]
        let __address = transmute(__table.gated_off().clSetProgramSpecializationConstant);
        if bind(&TARGET_clSetProgramSpecializationConstant, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(__address)(program, spec_id, spec_size, spec_value) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetProgramSpecializationConstant(program: *mut c_void, spec_id: u32, spec_size: usize, spec_value: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(TARGET_clSetProgramSpecializationConstant.load(Acquire))(program, spec_id, spec_size, spec_value)
}
define!(clUnloadPlatformCompiler, 4, TARGET_clUnloadPlatformCompiler);
static TARGET_clUnloadPlatformCompiler: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(platform: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clUnloadPlatformCompiler);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clUnloadPlatformCompiler);
        if bind(&TARGET_clUnloadPlatformCompiler, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(platform) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clUnloadPlatformCompiler(platform: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clUnloadPlatformCompiler.load(Acquire))(platform)
}
define!(clGetProgramInfo, 20, TARGET_clGetProgramInfo);
static TARGET_clGetProgramInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetProgramInfo);
        if bind(&TARGET_clGetProgramInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(program, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetProgramInfo(program: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetProgramInfo.load(Acquire))(program, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clGetProgramBuildInfo, 24, TARGET_clGetProgramBuildInfo);
static TARGET_clGetProgramBuildInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void, device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetProgramBuildInfo);
        if bind(&TARGET_clGetProgramBuildInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(program, device, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetProgramBuildInfo(program: *mut c_void, device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clGetProgramBuildInfo.load(Acquire))(program, device, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clCreateKernel, 12, TARGET_clCreateKernel);
static TARGET_clCreateKernel: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void, kernel_name: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateKernel);
        if bind(&TARGET_clCreateKernel, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> *mut c_void>(__address)(program, kernel_name, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateKernel(program: *mut c_void, kernel_name: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> *mut c_void>(TARGET_clCreateKernel.load(Acquire))(program, kernel_name, errcode_ret)
}
define!(clCreateKernelsInProgram, 16, TARGET_clCreateKernelsInProgram);
static TARGET_clCreateKernelsInProgram: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(program: *mut c_void, num_kernels: u32, kernels: *mut c_void, num_kernels_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateKernelsInProgram);
        if bind(&TARGET_clCreateKernelsInProgram, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(__address)(program, num_kernels, kernels, num_kernels_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateKernelsInProgram(program: *mut c_void, num_kernels: u32, kernels: *mut c_void, num_kernels_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(TARGET_clCreateKernelsInProgram.load(Acquire))(program, num_kernels, kernels, num_kernels_ret)
}
define!(clCloneKernel, 8, TARGET_clCloneKernel);
static TARGET_clCloneKernel: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(source_kernel: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_1")]
        let __address = transmute(__table.clCloneKernel);
        #[cfg(not(feature = "CL_VERSION_2_1"))]
        let __address = transmute(__table.gated_off().clCloneKernel);
        if bind(&TARGET_clCloneKernel, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(__address)(source_kernel, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCloneKernel(source_kernel: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(TARGET_clCloneKernel.load(Acquire))(source_kernel, errcode_ret)
}
define!(clRetainKernel, 4, TARGET_clRetainKernel);
static TARGET_clRetainKernel: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clRetainKernel);
        if bind(&TARGET_clRetainKernel, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(kernel) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainKernel(kernel: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainKernel.load(Acquire))(kernel)
}
define!(clReleaseKernel, 4, TARGET_clReleaseKernel);
static TARGET_clReleaseKernel: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clReleaseKernel);
        if bind(&TARGET_clReleaseKernel, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(kernel) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseKernel(kernel: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseKernel.load(Acquire))(kernel)
}
define!(clSetKernelArg, 16, TARGET_clSetKernelArg);
static TARGET_clSetKernelArg: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void, arg_index: u32, arg_size: usize, arg_value: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clSetKernelArg);
        if bind(&TARGET_clSetKernelArg, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(__address)(kernel, arg_index, arg_size, arg_value) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetKernelArg(kernel: *mut c_void, arg_index: u32, arg_size: usize, arg_value: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(TARGET_clSetKernelArg.load(Acquire))(kernel, arg_index, arg_size, arg_value)
}
define!(clSetKernelArgSVMPointer, 12, TARGET_clSetKernelArgSVMPointer);
static TARGET_clSetKernelArgSVMPointer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void, arg_index: u32, arg_value: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clSetKernelArgSVMPointer);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clSetKernelArgSVMPointer);
        if bind(&TARGET_clSetKernelArgSVMPointer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(kernel, arg_index, arg_value) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetKernelArgSVMPointer(kernel: *mut c_void, arg_index: u32, arg_value: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clSetKernelArgSVMPointer.load(Acquire))(kernel, arg_index, arg_value)
}
define!(clSetKernelExecInfo, 16, TARGET_clSetKernelExecInfo);
static TARGET_clSetKernelExecInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clSetKernelExecInfo);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clSetKernelExecInfo);
        if bind(&TARGET_clSetKernelExecInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(__address)(kernel, param_name, param_value_size, param_value) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetKernelExecInfo(kernel: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(TARGET_clSetKernelExecInfo.load(Acquire))(kernel, param_name, param_value_size, param_value)
}
define!(clGetKernelInfo, 20, TARGET_clGetKernelInfo);
static TARGET_clGetKernelInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetKernelInfo);
        if bind(&TARGET_clGetKernelInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(kernel, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetKernelInfo(kernel: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetKernelInfo.load(Acquire))(kernel, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clGetKernelArgInfo, 24, TARGET_clGetKernelArgInfo);
static TARGET_clGetKernelArgInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void, arg_indx: u32, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clGetKernelArgInfo);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clGetKernelArgInfo);
        if bind(&TARGET_clGetKernelArgInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(kernel, arg_indx, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetKernelArgInfo(kernel: *mut c_void, arg_indx: u32, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clGetKernelArgInfo.load(Acquire))(kernel, arg_indx, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clGetKernelWorkGroupInfo, 24, TARGET_clGetKernelWorkGroupInfo);
static TARGET_clGetKernelWorkGroupInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void, device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetKernelWorkGroupInfo);
        if bind(&TARGET_clGetKernelWorkGroupInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(kernel, device, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetKernelWorkGroupInfo(kernel: *mut c_void, device: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clGetKernelWorkGroupInfo.load(Acquire))(kernel, device, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clGetKernelSubGroupInfo, 32, TARGET_clGetKernelSubGroupInfo);
static TARGET_clGetKernelSubGroupInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(kernel: *mut c_void, device: *mut c_void, param_name: u32, input_value_size: usize, input_value: *mut c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_1")]
        let __address = transmute(__table.clGetKernelSubGroupInfo);
        #[cfg(not(feature = "CL_VERSION_2_1"))]
        let __address = transmute(__table.gated_off().clGetKernelSubGroupInfo);
        if bind(&TARGET_clGetKernelSubGroupInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__address)(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetKernelSubGroupInfo(kernel: *mut c_void, device: *mut c_void, param_name: u32, input_value_size: usize, input_value: *mut c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(TARGET_clGetKernelSubGroupInfo.load(Acquire))(kernel, device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret)
}
define!(clWaitForEvents, 8, TARGET_clWaitForEvents);
static TARGET_clWaitForEvents: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(num_events: u32, event_list: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clWaitForEvents);
        if bind(&TARGET_clWaitForEvents, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> i32>(__address)(num_events, event_list) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clWaitForEvents(num_events: u32, event_list: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> i32>(TARGET_clWaitForEvents.load(Acquire))(num_events, event_list)
}
define!(clGetEventInfo, 20, TARGET_clGetEventInfo);
static TARGET_clGetEventInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(event: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetEventInfo);
        if bind(&TARGET_clGetEventInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(event, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetEventInfo(event: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetEventInfo.load(Acquire))(event, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clCreateUserEvent, 8, TARGET_clCreateUserEvent);
static TARGET_clCreateUserEvent: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_1")]
        let __address = transmute(__table.clCreateUserEvent);
        #[cfg(not(feature = "CL_VERSION_1_1"))]
        let __address = transmute(__table.gated_off().clCreateUserEvent);
        if bind(&TARGET_clCreateUserEvent, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(__address)(context, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateUserEvent(context: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(TARGET_clCreateUserEvent.load(Acquire))(context, errcode_ret)
}
define!(clRetainEvent, 4, TARGET_clRetainEvent);
static TARGET_clRetainEvent: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clRetainEvent);
        if bind(&TARGET_clRetainEvent, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainEvent(event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainEvent.load(Acquire))(event)
}
define!(clReleaseEvent, 4, TARGET_clReleaseEvent);
static TARGET_clReleaseEvent: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clReleaseEvent);
        if bind(&TARGET_clReleaseEvent, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseEvent(event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseEvent.load(Acquire))(event)
}
define!(clSetUserEventStatus, 8, TARGET_clSetUserEventStatus);
static TARGET_clSetUserEventStatus: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(event: *mut c_void, execution_status: i32) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_1")]
        let __address = transmute(__table.clSetUserEventStatus);
        #[cfg(not(feature = "CL_VERSION_1_1"))]
        let __address = transmute(__table.gated_off().clSetUserEventStatus);
        if bind(&TARGET_clSetUserEventStatus, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> i32>(__address)(event, execution_status) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetUserEventStatus(event: *mut c_void, execution_status: i32) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> i32>(TARGET_clSetUserEventStatus.load(Acquire))(event, execution_status)
}
define!(clSetEventCallback, 16, TARGET_clSetEventCallback);
static TARGET_clSetEventCallback: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(event: *mut c_void, command_exec_callback_type: i32, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_1")]
        let __address = transmute(__table.clSetEventCallback);
        #[cfg(not(feature = "CL_VERSION_1_1"))]
        let __address = transmute(__table.gated_off().clSetEventCallback);
        if bind(&TARGET_clSetEventCallback, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(__address)(event, command_exec_callback_type, pfn_notify, user_data) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetEventCallback(event: *mut c_void, command_exec_callback_type: i32, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(TARGET_clSetEventCallback.load(Acquire))(event, command_exec_callback_type, pfn_notify, user_data)
}
define!(clGetEventProfilingInfo, 20, TARGET_clGetEventProfilingInfo);
static TARGET_clGetEventProfilingInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(event: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetEventProfilingInfo);
        if bind(&TARGET_clGetEventProfilingInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(event, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetEventProfilingInfo(event: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetEventProfilingInfo.load(Acquire))(event, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clFlush, 4, TARGET_clFlush);
static TARGET_clFlush: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clFlush);
        if bind(&TARGET_clFlush, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(command_queue) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clFlush(command_queue: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clFlush.load(Acquire))(command_queue)
}
define!(clFinish, 4, TARGET_clFinish);
static TARGET_clFinish: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clFinish);
        if bind(&TARGET_clFinish, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(command_queue) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clFinish(command_queue: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clFinish.load(Acquire))(command_queue)
}
define!(clEnqueueReadBuffer, 36, TARGET_clEnqueueReadBuffer);
static TARGET_clEnqueueReadBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, buffer: *mut c_void, blocking_read: u32, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueReadBuffer);
        if bind(&TARGET_clEnqueueReadBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, buffer, blocking_read, offset, size, ptr, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueReadBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_read: u32, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueReadBuffer.load(Acquire))(command_queue, buffer, blocking_read, offset, size, ptr, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueReadBufferRect, 56, TARGET_clEnqueueReadBufferRect);
static TARGET_clEnqueueReadBufferRect: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, buffer: *mut c_void, blocking_read: u32, buffer_origin: *mut c_void, host_origin: *mut c_void, region: *mut c_void, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_1")]
        let __address = transmute(__table.clEnqueueReadBufferRect);
        #[cfg(not(feature = "CL_VERSION_1_1"))]
        let __address = transmute(__table.gated_off().clEnqueueReadBufferRect);
        if bind(&TARGET_clEnqueueReadBufferRect, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, buffer, blocking_read, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueReadBufferRect(command_queue: *mut c_void, buffer: *mut c_void, blocking_read: u32, buffer_origin: *mut c_void, host_origin: *mut c_void, region: *mut c_void, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueReadBufferRect.load(Acquire))(command_queue, buffer, blocking_read, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueWriteBuffer, 36, TARGET_clEnqueueWriteBuffer);
static TARGET_clEnqueueWriteBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, buffer: *mut c_void, blocking_write: u32, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueWriteBuffer);
        if bind(&TARGET_clEnqueueWriteBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, buffer, blocking_write, offset, size, ptr, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueWriteBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_write: u32, offset: usize, size: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueWriteBuffer.load(Acquire))(command_queue, buffer, blocking_write, offset, size, ptr, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueWriteBufferRect, 56, TARGET_clEnqueueWriteBufferRect);
static TARGET_clEnqueueWriteBufferRect: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, buffer: *mut c_void, blocking_write: u32, buffer_origin: *mut c_void, host_origin: *mut c_void, region: *mut c_void, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_1")]
        let __address = transmute(__table.clEnqueueWriteBufferRect);
        #[cfg(not(feature = "CL_VERSION_1_1"))]
        let __address = transmute(__table.gated_off().clEnqueueWriteBufferRect);
        if bind(&TARGET_clEnqueueWriteBufferRect, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, buffer, blocking_write, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueWriteBufferRect(command_queue: *mut c_void, buffer: *mut c_void, blocking_write: u32, buffer_origin: *mut c_void, host_origin: *mut c_void, region: *mut c_void, buffer_row_pitch: usize, buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueWriteBufferRect.load(Acquire))(command_queue, buffer, blocking_write, buffer_origin, host_origin, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueFillBuffer, 36, TARGET_clEnqueueFillBuffer);
static TARGET_clEnqueueFillBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, buffer: *mut c_void, pattern: *mut c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clEnqueueFillBuffer);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clEnqueueFillBuffer);
        if bind(&TARGET_clEnqueueFillBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, buffer, pattern, pattern_size, offset, size, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueFillBuffer(command_queue: *mut c_void, buffer: *mut c_void, pattern: *mut c_void, pattern_size: usize, offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueFillBuffer.load(Acquire))(command_queue, buffer, pattern, pattern_size, offset, size, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueCopyBuffer, 36, TARGET_clEnqueueCopyBuffer);
static TARGET_clEnqueueCopyBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, src_buffer: *mut c_void, dst_buffer: *mut c_void, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueCopyBuffer);
        if bind(&TARGET_clEnqueueCopyBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueCopyBuffer(command_queue: *mut c_void, src_buffer: *mut c_void, dst_buffer: *mut c_void, src_offset: usize, dst_offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueCopyBuffer.load(Acquire))(command_queue, src_buffer, dst_buffer, src_offset, dst_offset, size, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueCopyBufferRect, 52, TARGET_clEnqueueCopyBufferRect);
static TARGET_clEnqueueCopyBufferRect: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, src_buffer: *mut c_void, dst_buffer: *mut c_void, src_origin: *mut c_void, dst_origin: *mut c_void, region: *mut c_void, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_1")]
        let __address = transmute(__table.clEnqueueCopyBufferRect);
        #[cfg(not(feature = "CL_VERSION_1_1"))]
        let __address = transmute(__table.gated_off().clEnqueueCopyBufferRect);
        if bind(&TARGET_clEnqueueCopyBufferRect, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueCopyBufferRect(command_queue: *mut c_void, src_buffer: *mut c_void, dst_buffer: *mut c_void, src_origin: *mut c_void, dst_origin: *mut c_void, region: *mut c_void, src_row_pitch: usize, src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueCopyBufferRect.load(Acquire))(command_queue, src_buffer, dst_buffer, src_origin, dst_origin, region, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueReadImage, 44, TARGET_clEnqueueReadImage);
static TARGET_clEnqueueReadImage: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, image: *mut c_void, blocking_read: u32, origin: *mut c_void, region: *mut c_void, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueReadImage);
        if bind(&TARGET_clEnqueueReadImage, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueReadImage(command_queue: *mut c_void, image: *mut c_void, blocking_read: u32, origin: *mut c_void, region: *mut c_void, row_pitch: usize, slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueReadImage.load(Acquire))(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueWriteImage, 44, TARGET_clEnqueueWriteImage);
static TARGET_clEnqueueWriteImage: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, image: *mut c_void, blocking_write: u32, origin: *mut c_void, region: *mut c_void, input_row_pitch: usize, input_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueWriteImage);
        if bind(&TARGET_clEnqueueWriteImage, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueWriteImage(command_queue: *mut c_void, image: *mut c_void, blocking_write: u32, origin: *mut c_void, region: *mut c_void, input_row_pitch: usize, input_slice_pitch: usize, ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueWriteImage.load(Acquire))(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, ptr, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueFillImage, 32, TARGET_clEnqueueFillImage);
static TARGET_clEnqueueFillImage: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, image: *mut c_void, fill_color: *mut c_void, origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clEnqueueFillImage);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clEnqueueFillImage);
        if bind(&TARGET_clEnqueueFillImage, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, image, fill_color, origin, region, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueFillImage(command_queue: *mut c_void, image: *mut c_void, fill_color: *mut c_void, origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueFillImage.load(Acquire))(command_queue, image, fill_color, origin, region, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueCopyImage, 36, TARGET_clEnqueueCopyImage);
static TARGET_clEnqueueCopyImage: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, src_image: *mut c_void, dst_image: *mut c_void, src_origin: *mut c_void, dst_origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueCopyImage);
        if bind(&TARGET_clEnqueueCopyImage, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, src_image, dst_image, src_origin, dst_origin, region, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueCopyImage(command_queue: *mut c_void, src_image: *mut c_void, dst_image: *mut c_void, src_origin: *mut c_void, dst_origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueCopyImage.load(Acquire))(command_queue, src_image, dst_image, src_origin, dst_origin, region, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueCopyImageToBuffer, 36, TARGET_clEnqueueCopyImageToBuffer);
static TARGET_clEnqueueCopyImageToBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, src_image: *mut c_void, dst_buffer: *mut c_void, src_origin: *mut c_void, region: *mut c_void, dst_offset: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueCopyImageToBuffer);
        if bind(&TARGET_clEnqueueCopyImageToBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, src_image, dst_buffer, src_origin, region, dst_offset, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueCopyImageToBuffer(command_queue: *mut c_void, src_image: *mut c_void, dst_buffer: *mut c_void, src_origin: *mut c_void, region: *mut c_void, dst_offset: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueCopyImageToBuffer.load(Acquire))(command_queue, src_image, dst_buffer, src_origin, region, dst_offset, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueCopyBufferToImage, 36, TARGET_clEnqueueCopyBufferToImage);
static TARGET_clEnqueueCopyBufferToImage: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, src_buffer: *mut c_void, dst_image: *mut c_void, src_offset: usize, dst_origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueCopyBufferToImage);
        if bind(&TARGET_clEnqueueCopyBufferToImage, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, src_buffer, dst_image, src_offset, dst_origin, region, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueCopyBufferToImage(command_queue: *mut c_void, src_buffer: *mut c_void, dst_image: *mut c_void, src_offset: usize, dst_origin: *mut c_void, region: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueCopyBufferToImage.load(Acquire))(command_queue, src_buffer, dst_image, src_offset, dst_origin, region, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueMapBuffer, 44, TARGET_clEnqueueMapBuffer);
static TARGET_clEnqueueMapBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, buffer: *mut c_void, blocking_map: u32, map_flags: u64, offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueMapBuffer);
        if bind(&TARGET_clEnqueueMapBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> *mut c_void>(__address)(command_queue, buffer, blocking_map, map_flags, offset, size, num_events_in_wait_list, event_wait_list, event, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueMapBuffer(command_queue: *mut c_void, buffer: *mut c_void, blocking_map: u32, map_flags: u64, offset: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> *mut c_void>(TARGET_clEnqueueMapBuffer.load(Acquire))(command_queue, buffer, blocking_map, map_flags, offset, size, num_events_in_wait_list, event_wait_list, event, errcode_ret)
}
define!(clEnqueueMapImage, 52, TARGET_clEnqueueMapImage);
static TARGET_clEnqueueMapImage: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, image: *mut c_void, blocking_map: u32, map_flags: u64, origin: *mut c_void, region: *mut c_void, image_row_pitch: *mut c_void, image_slice_pitch: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueMapImage);
        if bind(&TARGET_clEnqueueMapImage, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> *mut c_void>(__address)(command_queue, image, blocking_map, map_flags, origin, region, image_row_pitch, image_slice_pitch, num_events_in_wait_list, event_wait_list, event, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueMapImage(command_queue: *mut c_void, image: *mut c_void, blocking_map: u32, map_flags: u64, origin: *mut c_void, region: *mut c_void, image_row_pitch: *mut c_void, image_slice_pitch: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _, _, _) -> *mut c_void>(TARGET_clEnqueueMapImage.load(Acquire))(command_queue, image, blocking_map, map_flags, origin, region, image_row_pitch, image_slice_pitch, num_events_in_wait_list, event_wait_list, event, errcode_ret)
}
define!(clEnqueueUnmapMemObject, 24, TARGET_clEnqueueUnmapMemObject);
static TARGET_clEnqueueUnmapMemObject: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, memobj: *mut c_void, mapped_ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueUnmapMemObject);
        if bind(&TARGET_clEnqueueUnmapMemObject, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(command_queue, memobj, mapped_ptr, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueUnmapMemObject(command_queue: *mut c_void, memobj: *mut c_void, mapped_ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clEnqueueUnmapMemObject.load(Acquire))(command_queue, memobj, mapped_ptr, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueMigrateMemObjects, 32, TARGET_clEnqueueMigrateMemObjects);
static TARGET_clEnqueueMigrateMemObjects: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_mem_objects: u32, mem_objects: *mut c_void, flags: u64, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clEnqueueMigrateMemObjects);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clEnqueueMigrateMemObjects);
        if bind(&TARGET_clEnqueueMigrateMemObjects, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> i32>(__address)(command_queue, num_mem_objects, mem_objects, flags, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueMigrateMemObjects(command_queue: *mut c_void, num_mem_objects: u32, mem_objects: *mut c_void, flags: u64, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueMigrateMemObjects.load(Acquire))(command_queue, num_mem_objects, mem_objects, flags, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueNDRangeKernel, 36, TARGET_clEnqueueNDRangeKernel);
static TARGET_clEnqueueNDRangeKernel: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, kernel: *mut c_void, work_dim: u32, global_work_offset: *mut c_void, global_work_size: *mut c_void, local_work_size: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueNDRangeKernel);
        if bind(&TARGET_clEnqueueNDRangeKernel, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueNDRangeKernel(command_queue: *mut c_void, kernel: *mut c_void, work_dim: u32, global_work_offset: *mut c_void, global_work_size: *mut c_void, local_work_size: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueNDRangeKernel.load(Acquire))(command_queue, kernel, work_dim, global_work_offset, global_work_size, local_work_size, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueNativeKernel, 40, TARGET_clEnqueueNativeKernel);
static TARGET_clEnqueueNativeKernel: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, user_func: *mut c_void, args: *mut c_void, cb_args: usize, num_mem_objects: u32, mem_list: *mut c_void, args_mem_loc: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueNativeKernel);
        if bind(&TARGET_clEnqueueNativeKernel, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueNativeKernel(command_queue: *mut c_void, user_func: *mut c_void, args: *mut c_void, cb_args: usize, num_mem_objects: u32, mem_list: *mut c_void, args_mem_loc: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueNativeKernel.load(Acquire))(command_queue, user_func, args, cb_args, num_mem_objects, mem_list, args_mem_loc, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueMarkerWithWaitList, 16, TARGET_clEnqueueMarkerWithWaitList);
static TARGET_clEnqueueMarkerWithWaitList: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clEnqueueMarkerWithWaitList);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clEnqueueMarkerWithWaitList);
        if bind(&TARGET_clEnqueueMarkerWithWaitList, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(__address)(command_queue, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueMarkerWithWaitList(command_queue: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(TARGET_clEnqueueMarkerWithWaitList.load(Acquire))(command_queue, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueBarrierWithWaitList, 16, TARGET_clEnqueueBarrierWithWaitList);
static TARGET_clEnqueueBarrierWithWaitList: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clEnqueueBarrierWithWaitList);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clEnqueueBarrierWithWaitList);
        if bind(&TARGET_clEnqueueBarrierWithWaitList, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(__address)(command_queue, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueBarrierWithWaitList(command_queue: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(TARGET_clEnqueueBarrierWithWaitList.load(Acquire))(command_queue, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueSVMFree, 32, TARGET_clEnqueueSVMFree);
static TARGET_clEnqueueSVMFree: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_svm_pointers: u32, svm_pointers: *mut c_void, pfn_free_func: *mut c_void, user_data: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clEnqueueSVMFree);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clEnqueueSVMFree);
        if bind(&TARGET_clEnqueueSVMFree, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueSVMFree(command_queue: *mut c_void, num_svm_pointers: u32, svm_pointers: *mut c_void, pfn_free_func: *mut c_void, user_data: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueSVMFree.load(Acquire))(command_queue, num_svm_pointers, svm_pointers, pfn_free_func, user_data, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueSVMMemcpy, 32, TARGET_clEnqueueSVMMemcpy);
static TARGET_clEnqueueSVMMemcpy: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, blocking_copy: u32, dst_ptr: *mut c_void, src_ptr: *mut c_void, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clEnqueueSVMMemcpy);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clEnqueueSVMMemcpy);
        if bind(&TARGET_clEnqueueSVMMemcpy, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, blocking_copy, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueSVMMemcpy(command_queue: *mut c_void, blocking_copy: u32, dst_ptr: *mut c_void, src_ptr: *mut c_void, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueSVMMemcpy.load(Acquire))(command_queue, blocking_copy, dst_ptr, src_ptr, size, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueSVMMemFill, 32, TARGET_clEnqueueSVMMemFill);
static TARGET_clEnqueueSVMMemFill: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, svm_ptr: *mut c_void, pattern: *mut c_void, pattern_size: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clEnqueueSVMMemFill);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clEnqueueSVMMemFill);
        if bind(&TARGET_clEnqueueSVMMemFill, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, svm_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueSVMMemFill(command_queue: *mut c_void, svm_ptr: *mut c_void, pattern: *mut c_void, pattern_size: usize, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueSVMMemFill.load(Acquire))(command_queue, svm_ptr, pattern, pattern_size, size, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueSVMMap, 36, TARGET_clEnqueueSVMMap);
static TARGET_clEnqueueSVMMap: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, blocking_map: u32, flags: u64, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clEnqueueSVMMap);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clEnqueueSVMMap);
        if bind(&TARGET_clEnqueueSVMMap, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, blocking_map, flags, svm_ptr, size, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueSVMMap(command_queue: *mut c_void, blocking_map: u32, flags: u64, svm_ptr: *mut c_void, size: usize, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueSVMMap.load(Acquire))(command_queue, blocking_map, flags, svm_ptr, size, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueSVMUnmap, 20, TARGET_clEnqueueSVMUnmap);
static TARGET_clEnqueueSVMUnmap: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, svm_ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_0")]
        let __address = transmute(__table.clEnqueueSVMUnmap);
        #[cfg(not(feature = "CL_VERSION_2_0"))]
        let __address = transmute(__table.gated_off().clEnqueueSVMUnmap);
        if bind(&TARGET_clEnqueueSVMUnmap, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(command_queue, svm_ptr, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueSVMUnmap(command_queue: *mut c_void, svm_ptr: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clEnqueueSVMUnmap.load(Acquire))(command_queue, svm_ptr, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueSVMMigrateMem, 36, TARGET_clEnqueueSVMMigrateMem);
static TARGET_clEnqueueSVMMigrateMem: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_svm_pointers: u32, svm_pointers: *mut c_void, sizes: *mut c_void, flags: u64, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_2_1")]
        let __address = transmute(__table.clEnqueueSVMMigrateMem);
        #[cfg(not(feature = "CL_VERSION_2_1"))]
        let __address = transmute(__table.gated_off().clEnqueueSVMMigrateMem);
        if bind(&TARGET_clEnqueueSVMMigrateMem, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__address)(command_queue, num_svm_pointers, svm_pointers, sizes, flags, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueSVMMigrateMem(command_queue: *mut c_void, num_svm_pointers: u32, svm_pointers: *mut c_void, sizes: *mut c_void, flags: u64, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(TARGET_clEnqueueSVMMigrateMem.load(Acquire))(command_queue, num_svm_pointers, svm_pointers, sizes, flags, num_events_in_wait_list, event_wait_list, event)
}
define!(clGetKernelSuggestedLocalWorkSize, 24, TARGET_clGetKernelSuggestedLocalWorkSize);
static TARGET_clGetKernelSuggestedLocalWorkSize: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, kernel: *mut c_void, work_dim: u32, global_work_offset: *mut c_void, global_work_size: *mut c_void, suggested_local_work_size: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_3_1")]
        let __address = transmute(__table.clGetKernelSuggestedLocalWorkSize);
        #[cfg(not(feature = "CL_VERSION_3_1"))]
        let __address = transmute(__table.gated_off().clGetKernelSuggestedLocalWorkSize);
        if bind(&TARGET_clGetKernelSuggestedLocalWorkSize, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetKernelSuggestedLocalWorkSize(command_queue: *mut c_void, kernel: *mut c_void, work_dim: u32, global_work_offset: *mut c_void, global_work_size: *mut c_void, suggested_local_work_size: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clGetKernelSuggestedLocalWorkSize.load(Acquire))(command_queue, kernel, work_dim, global_work_offset, global_work_size, suggested_local_work_size)
}
define!(clGetExtensionFunctionAddressForPlatform, 8, TARGET_clGetExtensionFunctionAddressForPlatform);
static TARGET_clGetExtensionFunctionAddressForPlatform: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(platform: *mut c_void, func_name: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "CL_VERSION_1_2")]
        let __address = transmute(__table.clGetExtensionFunctionAddressForPlatform);
        #[cfg(not(feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.gated_off().clGetExtensionFunctionAddressForPlatform);
        if bind(&TARGET_clGetExtensionFunctionAddressForPlatform, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(__address)(platform, func_name) } else { crate::extensions::missing(core::ptr::null_mut()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetExtensionFunctionAddressForPlatform(platform: *mut c_void, func_name: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> *mut c_void>(TARGET_clGetExtensionFunctionAddressForPlatform.load(Acquire))(platform, func_name)
}
define!(clSetCommandQueueProperty, 20, TARGET_clSetCommandQueueProperty);
static TARGET_clSetCommandQueueProperty: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, properties: u64, enable: u32, old_properties: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clSetCommandQueueProperty);
        if bind(&TARGET_clSetCommandQueueProperty, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(__address)(command_queue, properties, enable, old_properties) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetCommandQueueProperty(command_queue: *mut c_void, properties: u64, enable: u32, old_properties: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> i32>(TARGET_clSetCommandQueueProperty.load(Acquire))(command_queue, properties, enable, old_properties)
}
define!(clCreateImage2D, 36, TARGET_clCreateImage2D);
static TARGET_clCreateImage2D: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateImage2D);
        if bind(&TARGET_clCreateImage2D, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateImage2D(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, image_row_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateImage2D.load(Acquire))(context, flags, image_format, image_width, image_height, image_row_pitch, host_ptr, errcode_ret)
}
define!(clCreateImage3D, 44, TARGET_clCreateImage3D);
static TARGET_clCreateImage3D: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateImage3D);
        if bind(&TARGET_clCreateImage3D, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateImage3D(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, image_depth: usize, image_row_pitch: usize, image_slice_pitch: usize, host_ptr: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateImage3D.load(Acquire))(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr, errcode_ret)
}
define!(clEnqueueMarker, 8, TARGET_clEnqueueMarker);
static TARGET_clEnqueueMarker: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueMarker);
        if bind(&TARGET_clEnqueueMarker, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> i32>(__address)(command_queue, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueMarker(command_queue: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _) -> i32>(TARGET_clEnqueueMarker.load(Acquire))(command_queue, event)
}
define!(clEnqueueWaitForEvents, 12, TARGET_clEnqueueWaitForEvents);
static TARGET_clEnqueueWaitForEvents: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_events: u32, event_list: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueWaitForEvents);
        if bind(&TARGET_clEnqueueWaitForEvents, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(command_queue, num_events, event_list) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueWaitForEvents(command_queue: *mut c_void, num_events: u32, event_list: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clEnqueueWaitForEvents.load(Acquire))(command_queue, num_events, event_list)
}
define!(clEnqueueBarrier, 4, TARGET_clEnqueueBarrier);
static TARGET_clEnqueueBarrier: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueBarrier);
        if bind(&TARGET_clEnqueueBarrier, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(command_queue) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueBarrier(command_queue: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clEnqueueBarrier.load(Acquire))(command_queue)
}
define!(clUnloadCompiler, 0, TARGET_clUnloadCompiler);
static TARGET_clUnloadCompiler: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call() -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clUnloadCompiler);
        if bind(&TARGET_clUnloadCompiler, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn() -> i32>(__address)() } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clUnloadCompiler() -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn() -> i32>(TARGET_clUnloadCompiler.load(Acquire))()
}
define!(clGetExtensionFunctionAddress, 4, TARGET_clGetExtensionFunctionAddress);
static TARGET_clGetExtensionFunctionAddress: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(func_name: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clGetExtensionFunctionAddress);
        if bind(&TARGET_clGetExtensionFunctionAddress, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> *mut c_void>(__address)(func_name) } else { crate::extensions::missing(core::ptr::null_mut()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetExtensionFunctionAddress(func_name: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> *mut c_void>(TARGET_clGetExtensionFunctionAddress.load(Acquire))(func_name)
}
define!(clCreateCommandQueue, 20, TARGET_clCreateCommandQueue);
static TARGET_clCreateCommandQueue: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, device: *mut c_void, properties: u64, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateCommandQueue);
        if bind(&TARGET_clCreateCommandQueue, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, device, properties, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateCommandQueue(context: *mut c_void, device: *mut c_void, properties: u64, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(TARGET_clCreateCommandQueue.load(Acquire))(context, device, properties, errcode_ret)
}
define!(clCreateSampler, 20, TARGET_clCreateSampler);
static TARGET_clCreateSampler: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, normalized_coords: u32, addressing_mode: u32, filter_mode: u32, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        let __address = transmute(__table.clCreateSampler);
        if bind(&TARGET_clCreateSampler, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(__address)(context, normalized_coords, addressing_mode, filter_mode, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateSampler(context: *mut c_void, normalized_coords: u32, addressing_mode: u32, filter_mode: u32, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> *mut c_void>(TARGET_clCreateSampler.load(Acquire))(context, normalized_coords, addressing_mode, filter_mode, errcode_ret)
}
define!(clEnqueueTask, 20, TARGET_clEnqueueTask);
static TARGET_clEnqueueTask: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, kernel: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        let __address = transmute(__table.clEnqueueTask);
        if bind(&TARGET_clEnqueueTask, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(command_queue, kernel, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueTask(command_queue: *mut c_void, kernel: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clEnqueueTask.load(Acquire))(command_queue, kernel, num_events_in_wait_list, event_wait_list, event)
}
define!(clSetMemObjectDestructorAPPLE, 12, TARGET_clSetMemObjectDestructorAPPLE);
static TARGET_clSetMemObjectDestructorAPPLE: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(memobj: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_APPLE_SetMemObjectDestructor")]
        let __address = transmute(__table.clSetMemObjectDestructorAPPLE);
        #[cfg(not(feature = "cl_APPLE_SetMemObjectDestructor"))]
        let __address = transmute(__table.gated_off().clSetMemObjectDestructorAPPLE);
        if bind(&TARGET_clSetMemObjectDestructorAPPLE, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(memobj, pfn_notify, user_data) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clSetMemObjectDestructorAPPLE(memobj: *mut c_void, pfn_notify: *mut c_void, user_data: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clSetMemObjectDestructorAPPLE.load(Acquire))(memobj, pfn_notify, user_data)
}
define!(clLogMessagesToSystemLogAPPLE, 16, TARGET_clLogMessagesToSystemLogAPPLE);
static TARGET_clLogMessagesToSystemLogAPPLE: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void) {
        let __table = dynamic::table();
        #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
        let __address = transmute(__table.clLogMessagesToSystemLogAPPLE);
        #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
        let __address = transmute(__table.gated_off().clLogMessagesToSystemLogAPPLE);
        if bind(&TARGET_clLogMessagesToSystemLogAPPLE, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(__address)(errstr, private_info, cb, user_data) } else { crate::extensions::missing(()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clLogMessagesToSystemLogAPPLE(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void) {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(TARGET_clLogMessagesToSystemLogAPPLE.load(Acquire))(errstr, private_info, cb, user_data)
}
define!(clLogMessagesToStdoutAPPLE, 16, TARGET_clLogMessagesToStdoutAPPLE);
static TARGET_clLogMessagesToStdoutAPPLE: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void) {
        let __table = dynamic::table();
        #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
        let __address = transmute(__table.clLogMessagesToStdoutAPPLE);
        #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
        let __address = transmute(__table.gated_off().clLogMessagesToStdoutAPPLE);
        if bind(&TARGET_clLogMessagesToStdoutAPPLE, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(__address)(errstr, private_info, cb, user_data) } else { crate::extensions::missing(()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clLogMessagesToStdoutAPPLE(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void) {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(TARGET_clLogMessagesToStdoutAPPLE.load(Acquire))(errstr, private_info, cb, user_data)
}
define!(clLogMessagesToStderrAPPLE, 16, TARGET_clLogMessagesToStderrAPPLE);
static TARGET_clLogMessagesToStderrAPPLE: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void) {
        let __table = dynamic::table();
        #[cfg(feature = "cl_APPLE_ContextLoggingFunctions")]
        let __address = transmute(__table.clLogMessagesToStderrAPPLE);
        #[cfg(not(feature = "cl_APPLE_ContextLoggingFunctions"))]
        let __address = transmute(__table.gated_off().clLogMessagesToStderrAPPLE);
        if bind(&TARGET_clLogMessagesToStderrAPPLE, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(__address)(errstr, private_info, cb, user_data) } else { crate::extensions::missing(()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clLogMessagesToStderrAPPLE(errstr: *mut c_void, private_info: *mut c_void, cb: usize, user_data: *mut c_void) {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _)>(TARGET_clLogMessagesToStderrAPPLE.load(Acquire))(errstr, private_info, cb, user_data)
}
define!(clReleaseDeviceEXT, 4, TARGET_clReleaseDeviceEXT);
static TARGET_clReleaseDeviceEXT: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(device: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_ext_device_fission")]
        let __address = transmute(__table.clReleaseDeviceEXT);
        #[cfg(not(feature = "cl_ext_device_fission"))]
        let __address = transmute(__table.gated_off().clReleaseDeviceEXT);
        if bind(&TARGET_clReleaseDeviceEXT, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(device) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clReleaseDeviceEXT(device: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clReleaseDeviceEXT.load(Acquire))(device)
}
define!(clRetainDeviceEXT, 4, TARGET_clRetainDeviceEXT);
static TARGET_clRetainDeviceEXT: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(device: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_ext_device_fission")]
        let __address = transmute(__table.clRetainDeviceEXT);
        #[cfg(not(feature = "cl_ext_device_fission"))]
        let __address = transmute(__table.gated_off().clRetainDeviceEXT);
        if bind(&TARGET_clRetainDeviceEXT, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(__address)(device) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clRetainDeviceEXT(device: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_) -> i32>(TARGET_clRetainDeviceEXT.load(Acquire))(device)
}
define!(clCreateSubDevicesEXT, 20, TARGET_clCreateSubDevicesEXT);
static TARGET_clCreateSubDevicesEXT: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(in_device: *mut c_void, properties: *mut c_void, num_entries: u32, out_devices: *mut c_void, num_devices: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_ext_device_fission")]
        let __address = transmute(__table.clCreateSubDevicesEXT);
        #[cfg(not(feature = "cl_ext_device_fission"))]
        let __address = transmute(__table.gated_off().clCreateSubDevicesEXT);
        if bind(&TARGET_clCreateSubDevicesEXT, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(in_device, properties, num_entries, out_devices, num_devices) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateSubDevicesEXT(in_device: *mut c_void, properties: *mut c_void, num_entries: u32, out_devices: *mut c_void, num_devices: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clCreateSubDevicesEXT.load(Acquire))(in_device, properties, num_entries, out_devices, num_devices)
}
define!(clGetKernelSubGroupInfoKHR, 32, TARGET_clGetKernelSubGroupInfoKHR);
static TARGET_clGetKernelSubGroupInfoKHR: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(in_kernel: *mut c_void, in_device: *mut c_void, param_name: u32, input_value_size: usize, input_value: *mut c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_subgroups")]
        let __address = transmute(__table.clGetKernelSubGroupInfoKHR);
        #[cfg(not(feature = "cl_khr_subgroups"))]
        let __address = transmute(__table.gated_off().clGetKernelSubGroupInfoKHR);
        if bind(&TARGET_clGetKernelSubGroupInfoKHR, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(__address)(in_kernel, in_device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetKernelSubGroupInfoKHR(in_kernel: *mut c_void, in_device: *mut c_void, param_name: u32, input_value_size: usize, input_value: *mut c_void, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _, _) -> i32>(TARGET_clGetKernelSubGroupInfoKHR.load(Acquire))(in_kernel, in_device, param_name, input_value_size, input_value, param_value_size, param_value, param_value_size_ret)
}
define!(clGetGLContextInfoKHR, 20, TARGET_clGetGLContextInfoKHR);
static TARGET_clGetGLContextInfoKHR: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(properties: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clGetGLContextInfoKHR);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clGetGLContextInfoKHR);
        if bind(&TARGET_clGetGLContextInfoKHR, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(properties, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetGLContextInfoKHR(properties: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetGLContextInfoKHR.load(Acquire))(properties, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clCreateFromGLBuffer, 20, TARGET_clCreateFromGLBuffer);
static TARGET_clCreateFromGLBuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, bufobj: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clCreateFromGLBuffer);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clCreateFromGLBuffer);
        if bind(&TARGET_clCreateFromGLBuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, flags, bufobj, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateFromGLBuffer(context: *mut c_void, flags: u64, bufobj: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(TARGET_clCreateFromGLBuffer.load(Acquire))(context, flags, bufobj, errcode_ret)
}
define!(clCreateFromGLTexture, 28, TARGET_clCreateFromGLTexture);
static TARGET_clCreateFromGLTexture: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2"))]
        let __address = transmute(__table.clCreateFromGLTexture);
        #[cfg(not(all(feature = "cl_khr_gl_sharing", feature = "CL_VERSION_1_2")))]
        let __address = transmute(__table.gated_off().clCreateFromGLTexture);
        if bind(&TARGET_clCreateFromGLTexture, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, target, miplevel, texture, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateFromGLTexture(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateFromGLTexture.load(Acquire))(context, flags, target, miplevel, texture, errcode_ret)
}
define!(clCreateFromGLRenderbuffer, 20, TARGET_clCreateFromGLRenderbuffer);
static TARGET_clCreateFromGLRenderbuffer: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, renderbuffer: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clCreateFromGLRenderbuffer);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clCreateFromGLRenderbuffer);
        if bind(&TARGET_clCreateFromGLRenderbuffer, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, flags, renderbuffer, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateFromGLRenderbuffer(context: *mut c_void, flags: u64, renderbuffer: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(TARGET_clCreateFromGLRenderbuffer.load(Acquire))(context, flags, renderbuffer, errcode_ret)
}
define!(clGetGLObjectInfo, 12, TARGET_clGetGLObjectInfo);
static TARGET_clGetGLObjectInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(memobj: *mut c_void, gl_object_type: *mut c_void, gl_object_name: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clGetGLObjectInfo);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clGetGLObjectInfo);
        if bind(&TARGET_clGetGLObjectInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(__address)(memobj, gl_object_type, gl_object_name) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetGLObjectInfo(memobj: *mut c_void, gl_object_type: *mut c_void, gl_object_name: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> i32>(TARGET_clGetGLObjectInfo.load(Acquire))(memobj, gl_object_type, gl_object_name)
}
define!(clGetGLTextureInfo, 20, TARGET_clGetGLTextureInfo);
static TARGET_clGetGLTextureInfo: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(memobj: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clGetGLTextureInfo);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clGetGLTextureInfo);
        if bind(&TARGET_clGetGLTextureInfo, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(__address)(memobj, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetGLTextureInfo(memobj: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _) -> i32>(TARGET_clGetGLTextureInfo.load(Acquire))(memobj, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clEnqueueAcquireGLObjects, 24, TARGET_clEnqueueAcquireGLObjects);
static TARGET_clEnqueueAcquireGLObjects: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clEnqueueAcquireGLObjects);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clEnqueueAcquireGLObjects);
        if bind(&TARGET_clEnqueueAcquireGLObjects, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueAcquireGLObjects(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clEnqueueAcquireGLObjects.load(Acquire))(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueReleaseGLObjects, 24, TARGET_clEnqueueReleaseGLObjects);
static TARGET_clEnqueueReleaseGLObjects: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clEnqueueReleaseGLObjects);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clEnqueueReleaseGLObjects);
        if bind(&TARGET_clEnqueueReleaseGLObjects, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueReleaseGLObjects(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clEnqueueReleaseGLObjects.load(Acquire))(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event)
}
define!(clCreateFromGLTexture2D, 28, TARGET_clCreateFromGLTexture2D);
static TARGET_clCreateFromGLTexture2D: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clCreateFromGLTexture2D);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clCreateFromGLTexture2D);
        if bind(&TARGET_clCreateFromGLTexture2D, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, target, miplevel, texture, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateFromGLTexture2D(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateFromGLTexture2D.load(Acquire))(context, flags, target, miplevel, texture, errcode_ret)
}
define!(clCreateFromGLTexture3D, 28, TARGET_clCreateFromGLTexture3D);
static TARGET_clCreateFromGLTexture3D: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_sharing")]
        let __address = transmute(__table.clCreateFromGLTexture3D);
        #[cfg(not(feature = "cl_khr_gl_sharing"))]
        let __address = transmute(__table.gated_off().clCreateFromGLTexture3D);
        if bind(&TARGET_clCreateFromGLTexture3D, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, target, miplevel, texture, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateFromGLTexture3D(context: *mut c_void, flags: u64, target: c_uint, miplevel: c_int, texture: c_uint, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateFromGLTexture3D.load(Acquire))(context, flags, target, miplevel, texture, errcode_ret)
}
define!(clCreateEventFromGLsyncKHR, 12, TARGET_clCreateEventFromGLsyncKHR);
static TARGET_clCreateEventFromGLsyncKHR: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, sync: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_gl_event")]
        let __address = transmute(__table.clCreateEventFromGLsyncKHR);
        #[cfg(not(feature = "cl_khr_gl_event"))]
        let __address = transmute(__table.gated_off().clCreateEventFromGLsyncKHR);
        if bind(&TARGET_clCreateEventFromGLsyncKHR, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> *mut c_void>(__address)(context, sync, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateEventFromGLsyncKHR(context: *mut c_void, sync: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _) -> *mut c_void>(TARGET_clCreateEventFromGLsyncKHR.load(Acquire))(context, sync, errcode_ret)
}
define!(clCreateFromEGLImageKHR, 28, TARGET_clCreateFromEGLImageKHR);
static TARGET_clCreateFromEGLImageKHR: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, egldisplay: *mut c_void, eglimage: *mut c_void, flags: u64, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_egl_image")]
        let __address = transmute(__table.clCreateFromEGLImageKHR);
        #[cfg(not(feature = "cl_khr_egl_image"))]
        let __address = transmute(__table.gated_off().clCreateFromEGLImageKHR);
        if bind(&TARGET_clCreateFromEGLImageKHR, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, egldisplay, eglimage, flags, properties, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateFromEGLImageKHR(context: *mut c_void, egldisplay: *mut c_void, eglimage: *mut c_void, flags: u64, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateFromEGLImageKHR.load(Acquire))(context, egldisplay, eglimage, flags, properties, errcode_ret)
}
define!(clEnqueueAcquireEGLObjectsKHR, 24, TARGET_clEnqueueAcquireEGLObjectsKHR);
static TARGET_clEnqueueAcquireEGLObjectsKHR: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_egl_image")]
        let __address = transmute(__table.clEnqueueAcquireEGLObjectsKHR);
        #[cfg(not(feature = "cl_khr_egl_image"))]
        let __address = transmute(__table.gated_off().clEnqueueAcquireEGLObjectsKHR);
        if bind(&TARGET_clEnqueueAcquireEGLObjectsKHR, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueAcquireEGLObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clEnqueueAcquireEGLObjectsKHR.load(Acquire))(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event)
}
define!(clEnqueueReleaseEGLObjectsKHR, 24, TARGET_clEnqueueReleaseEGLObjectsKHR);
static TARGET_clEnqueueReleaseEGLObjectsKHR: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_egl_image")]
        let __address = transmute(__table.clEnqueueReleaseEGLObjectsKHR);
        #[cfg(not(feature = "cl_khr_egl_image"))]
        let __address = transmute(__table.gated_off().clEnqueueReleaseEGLObjectsKHR);
        if bind(&TARGET_clEnqueueReleaseEGLObjectsKHR, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clEnqueueReleaseEGLObjectsKHR(command_queue: *mut c_void, num_objects: u32, mem_objects: *mut c_void, num_events_in_wait_list: u32, event_wait_list: *mut c_void, event: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clEnqueueReleaseEGLObjectsKHR.load(Acquire))(command_queue, num_objects, mem_objects, num_events_in_wait_list, event_wait_list, event)
}
define!(clCreateEventFromEGLSyncKHR, 16, TARGET_clCreateEventFromEGLSyncKHR);
static TARGET_clCreateEventFromEGLSyncKHR: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, sync: *mut c_void, display: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "cl_khr_egl_event")]
        let __address = transmute(__table.clCreateEventFromEGLSyncKHR);
        #[cfg(not(feature = "cl_khr_egl_event"))]
        let __address = transmute(__table.gated_off().clCreateEventFromEGLSyncKHR);
        if bind(&TARGET_clCreateEventFromEGLSyncKHR, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, sync, display, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateEventFromEGLSyncKHR(context: *mut c_void, sync: *mut c_void, display: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(TARGET_clCreateEventFromEGLSyncKHR.load(Acquire))(context, sync, display, errcode_ret)
}
define!(clGetGLContextInfoAPPLE, 24, TARGET_clGetGLContextInfoAPPLE);
static TARGET_clGetGLContextInfoAPPLE: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, platform_gl_ctx: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
        let __table = dynamic::table();
        #[cfg(feature = "cl_APPLE_gl_sharing")]
        let __address = transmute(__table.clGetGLContextInfoAPPLE);
        #[cfg(not(feature = "cl_APPLE_gl_sharing"))]
        let __address = transmute(__table.gated_off().clGetGLContextInfoAPPLE);
        if bind(&TARGET_clGetGLContextInfoAPPLE, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(__address)(context, platform_gl_ctx, param_name, param_value_size, param_value, param_value_size_ret) } else { crate::extensions::missing(CL_INVALID_OPERATION) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clGetGLContextInfoAPPLE(context: *mut c_void, platform_gl_ctx: *mut c_void, param_name: u32, param_value_size: usize, param_value: *mut c_void, param_value_size_ret: *mut c_void) -> i32 {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> i32>(TARGET_clGetGLContextInfoAPPLE.load(Acquire))(context, platform_gl_ctx, param_name, param_value_size, param_value, param_value_size_ret)
}
define!(clCreateImageFromIOSurface2DAPPLE, 32, TARGET_clCreateImageFromIOSurface2DAPPLE);
static TARGET_clCreateImageFromIOSurface2DAPPLE: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, iosurface: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "apple")]
        let __address = transmute(__table.clCreateImageFromIOSurface2DAPPLE);
        #[cfg(not(feature = "apple"))]
        let __address = transmute(__table.gated_off().clCreateImageFromIOSurface2DAPPLE);
        if bind(&TARGET_clCreateImageFromIOSurface2DAPPLE, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, image_format, image_width, image_height, iosurface, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateImageFromIOSurface2DAPPLE(context: *mut c_void, flags: u64, image_format: *mut c_void, image_width: usize, image_height: usize, iosurface: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateImageFromIOSurface2DAPPLE.load(Acquire))(context, flags, image_format, image_width, image_height, iosurface, errcode_ret)
}
define!(clCreateImageFromIOSurfaceWithPropertiesAPPLE, 28, TARGET_clCreateImageFromIOSurfaceWithPropertiesAPPLE);
static TARGET_clCreateImageFromIOSurfaceWithPropertiesAPPLE: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(feature = "apple")]
        let __address = transmute(__table.clCreateImageFromIOSurfaceWithPropertiesAPPLE);
        #[cfg(not(feature = "apple"))]
        let __address = transmute(__table.gated_off().clCreateImageFromIOSurfaceWithPropertiesAPPLE);
        if bind(&TARGET_clCreateImageFromIOSurfaceWithPropertiesAPPLE, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(__address)(context, flags, image_format, image_desc, properties, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateImageFromIOSurfaceWithPropertiesAPPLE(context: *mut c_void, flags: u64, image_format: *mut c_void, image_desc: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _, _, _) -> *mut c_void>(TARGET_clCreateImageFromIOSurfaceWithPropertiesAPPLE.load(Acquire))(context, flags, image_format, image_desc, properties, errcode_ret)
}
define!(clCreateCommandQueueWithPropertiesAPPLE, 16, TARGET_clCreateCommandQueueWithPropertiesAPPLE);
static TARGET_clCreateCommandQueueWithPropertiesAPPLE: AtomicPtr<c_void> = {
    unsafe extern "system" fn first_call(context: *mut c_void, device: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
        let __table = dynamic::table();
        #[cfg(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units"))]
        let __address = transmute(__table.clCreateCommandQueueWithPropertiesAPPLE);
        #[cfg(not(any(feature = "cl_APPLE_command_queue_priority", feature = "cl_APPLE_command_queue_select_compute_units")))]
        let __address = transmute(__table.gated_off().clCreateCommandQueueWithPropertiesAPPLE);
        if bind(&TARGET_clCreateCommandQueueWithPropertiesAPPLE, __table, __address) { transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(__address)(context, device, properties, errcode_ret) } else { crate::extensions::missing_object(errcode_ret.cast()) }
    }
    AtomicPtr::new(first_call as _)
};
#[inline(never)]
unsafe extern "system" fn clCreateCommandQueueWithPropertiesAPPLE(context: *mut c_void, device: *mut c_void, properties: *mut c_void, errcode_ret: *mut c_void) -> *mut c_void {
    transmute::<*mut c_void, unsafe extern "system" fn(_, _, _, _) -> *mut c_void>(TARGET_clCreateCommandQueueWithPropertiesAPPLE.load(Acquire))(context, device, properties, errcode_ret)
}
