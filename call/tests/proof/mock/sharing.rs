//! Sharing with Direct3D, OpenGL, EGL and VA-API. In the record, the flags `READ_ONLY` are 4.

use super::scene::Scene;
use opencl_call::api::*;
use opencl_call::{MemFlags, NoEvent, WithEvent};

const FLAGS: MemFlags = MemFlags::READ_ONLY;

pub fn acquire_and_release(scene: &Scene) {
    macro_rules! check {
        ($($function:ident $c:ident)*) => {$(
            // SAFETY: the objects are alive.
            let (full, empty) = unsafe {
                (|| call!($function(&scene.queue, &scene.both(), &scene.wait, WithEvent)), || call!($function(&scene.queue, &[], &[], NoEvent)))
            };
            scene.made(full(), concat!(stringify!($c), "(queue, [first second]) after [gate]"));
            scene.saw(empty(), concat!(stringify!($c), "(queue, NULL) after NULL"));
        )*};
    }
    check! {
        enqueue_acquire_gl_objects clEnqueueAcquireGLObjects
        enqueue_release_gl_objects clEnqueueReleaseGLObjects
        enqueue_acquire_egl_objects_khr clEnqueueAcquireEGLObjectsKHR
        enqueue_release_egl_objects_khr clEnqueueReleaseEGLObjectsKHR
        enqueue_acquire_d3d10_objects_khr clEnqueueAcquireD3D10ObjectsKHR
        enqueue_release_d3d10_objects_khr clEnqueueReleaseD3D10ObjectsKHR
        enqueue_acquire_d3d11_objects_khr clEnqueueAcquireD3D11ObjectsKHR
        enqueue_release_d3d11_objects_khr clEnqueueReleaseD3D11ObjectsKHR
        enqueue_acquire_dx9_media_surfaces_khr clEnqueueAcquireDX9MediaSurfacesKHR
        enqueue_release_dx9_media_surfaces_khr clEnqueueReleaseDX9MediaSurfacesKHR
        enqueue_acquire_external_mem_objects_khr clEnqueueAcquireExternalMemObjectsKHR
        enqueue_release_external_mem_objects_khr clEnqueueReleaseExternalMemObjectsKHR
        enqueue_acquire_gralloc_objects_img clEnqueueAcquireGrallocObjectsIMG
        enqueue_release_gralloc_objects_img clEnqueueReleaseGrallocObjectsIMG
        enqueue_acquire_va_api_media_surfaces_intel clEnqueueAcquireVA_APIMediaSurfacesINTEL
        enqueue_release_va_api_media_surfaces_intel clEnqueueReleaseVA_APIMediaSurfacesINTEL
        enqueue_acquire_dx9_objects_intel clEnqueueAcquireDX9ObjectsINTEL
        enqueue_release_dx9_objects_intel clEnqueueReleaseDX9ObjectsINTEL
        enqueue_acquire_d3d9_objects_nv clEnqueueAcquireD3D9ObjectsNV
        enqueue_release_d3d9_objects_nv clEnqueueReleaseD3D9ObjectsNV
        enqueue_acquire_d3d10_objects_nv clEnqueueAcquireD3D10ObjectsNV
        enqueue_release_d3d10_objects_nv clEnqueueReleaseD3D10ObjectsNV
        enqueue_acquire_d3d11_objects_nv clEnqueueAcquireD3D11ObjectsNV
        enqueue_release_d3d11_objects_nv clEnqueueReleaseD3D11ObjectsNV
    }
}

pub fn devices(scene: &Scene) {
    let check = |found: Vec<cl_device_id>, expected| {
        assert!(
            matches!(scene.saw(&found[..], expected), &[first, second] if first == scene.device && !second.is_null())
        );
    };
    macro_rules! check {
        ($($function:ident $c:ident)*) => {$(
            // SAFETY: the objects are alive.
            let found = unsafe { call!($function(scene.platform, 1, scene.display, 2)) };
            check(found, concat!(stringify!($c), "(platform, 1, display, 2)"));
        )*};
    }
    check! {
        get_device_ids_from_d3d10_khr clGetDeviceIDsFromD3D10KHR
        get_device_ids_from_d3d11_khr clGetDeviceIDsFromD3D11KHR
        get_device_ids_from_dx9_intel clGetDeviceIDsFromDX9INTEL
        get_device_ids_from_va_api_media_adapter_intel clGetDeviceIDsFromVA_APIMediaAdapterINTEL
        get_device_ids_from_d3d9_nv clGetDeviceIDsFromD3D9NV
        get_device_ids_from_d3d10_nv clGetDeviceIDsFromD3D10NV
        get_device_ids_from_d3d11_nv clGetDeviceIDsFromD3D11NV
    }
    let adapters = [scene.display, scene.surface];
    // SAFETY: the objects are alive.
    let found =
        unsafe { call!(get_device_ids_from_dx9_media_adapter_khr(scene.platform, &[1, 2], &adapters, 3)) };
    check(found, "clGetDeviceIDsFromDX9MediaAdapterKHR(platform, [1 2], [display surface], 3)");
}

pub fn direct3d(scene: &Scene) {
    macro_rules! check {
        ($($function:ident($($part:literal),*) $c:ident)*) => {$(
            // SAFETY: the objects are alive.
            let shared = unsafe { call!($function(&scene.context, FLAGS, scene.surface $(, $part)*)) };
            scene.made(shared, concat!(stringify!($c), "(context, 4, surface" $(, ", ", $part)*, ")"));
        )*};
    }
    check! {
        create_from_d3d10_buffer_khr() clCreateFromD3D10BufferKHR
        create_from_d3d10_texture_2d_khr(1) clCreateFromD3D10Texture2DKHR
        create_from_d3d10_texture_3d_khr(1) clCreateFromD3D10Texture3DKHR
        create_from_d3d11_buffer_khr() clCreateFromD3D11BufferKHR
        create_from_d3d11_texture_2d_khr(1) clCreateFromD3D11Texture2DKHR
        create_from_d3d11_texture_3d_khr(1) clCreateFromD3D11Texture3DKHR
        create_from_d3d9_vertex_buffer_nv() clCreateFromD3D9VertexBufferNV
        create_from_d3d9_index_buffer_nv() clCreateFromD3D9IndexBufferNV
        create_from_d3d9_surface_nv() clCreateFromD3D9SurfaceNV
        create_from_d3d9_texture_nv(1) clCreateFromD3D9TextureNV
        create_from_d3d9_cube_texture_nv(1, 2) clCreateFromD3D9CubeTextureNV
        create_from_d3d9_volume_texture_nv(1) clCreateFromD3D9VolumeTextureNV
        create_from_d3d10_buffer_nv() clCreateFromD3D10BufferNV
        create_from_d3d10_texture_2d_nv(1) clCreateFromD3D10Texture2DNV
        create_from_d3d10_texture_3d_nv(1) clCreateFromD3D10Texture3DNV
        create_from_d3d11_buffer_nv() clCreateFromD3D11BufferNV
        create_from_d3d11_texture_2d_nv(1) clCreateFromD3D11Texture2DNV
        create_from_d3d11_texture_3d_nv(1) clCreateFromD3D11Texture3DNV
    }
}

pub fn media(scene: &Scene) {
    let Scene { context, surface, display, .. } = scene;
    // SAFETY: the objects are alive, and the mock takes any of them as another API's.
    unsafe {
        scene.made(
            call!(create_from_dx9_media_surface_khr(context, FLAGS, 1, *surface, 2)),
            "clCreateFromDX9MediaSurfaceKHR(context, 4, 1, surface, 2)",
        );
        scene.made(
            call!(create_from_dx9_media_surface_intel(context, FLAGS, *surface, *display, 2)),
            "clCreateFromDX9MediaSurfaceINTEL(context, 4, surface, display, 2)",
        );
        scene.made(
            call!(create_from_va_api_media_surface_intel(context, FLAGS, Box::leak(Box::new(7)), 2)),
            "clCreateFromVA_APIMediaSurfaceINTEL(context, 4, 7, 2)",
        );
    }
}

pub fn opengl(scene: &Scene) {
    let Scene { context, surface, display, .. } = scene;
    // SAFETY: the objects are alive, and the mock takes any of them as another API's.
    unsafe {
        scene.made(call!(create_from_gl_buffer(context, FLAGS, 7)), "clCreateFromGLBuffer(context, 4, 7)");
        scene.made(
            call!(create_from_gl_renderbuffer(context, FLAGS, 7)),
            "clCreateFromGLRenderbuffer(context, 4, 7)",
        );
        scene.made(
            call!(create_from_gl_texture(context, FLAGS, 1, 2, 7)),
            "clCreateFromGLTexture(context, 4, 1, 2, 7)",
        );
        scene.made(
            call!(create_from_gl_texture_2d(context, FLAGS, 1, 2, 7)),
            "clCreateFromGLTexture2D(context, 4, 1, 2, 7)",
        );
        scene.made(
            call!(create_from_gl_texture_3d(context, FLAGS, 1, 2, 7)),
            "clCreateFromGLTexture3D(context, 4, 1, 2, 7)",
        );
        assert_eq!(
            scene.saw(call!(get_gl_object_info(&scene.first)), "clGetGLObjectInfo(first)"),
            (CL_GL_OBJECT_BUFFER, 7)
        );
        scene.made(
            call!(create_event_from_gl_sync_khr(context, surface.cast())),
            "clCreateEventFromGLsyncKHR(context, surface)",
        );
        scene.made(
            call!(create_event_from_egl_sync_khr(context, *surface, *display)),
            "clCreateEventFromEGLSyncKHR(context, surface, display)",
        );
        scene.made(
            call!(create_from_egl_image_khr(context, *display, *surface, FLAGS, &[1, 2, 0])),
            "clCreateFromEGLImageKHR(context, display, surface, 4, [1 2])",
        );
    }
}

pub fn formats(scene: &Scene) {
    let context = &scene.context;
    // SAFETY: the context is alive.
    let found = unsafe {
        [
            scene.saw(
                call!(get_supported_gl_texture_formats_intel(context, FLAGS, 1)),
                "clGetSupportedGLTextureFormatsINTEL(context, 4, 1)",
            ),
            scene.saw(
                call!(get_supported_d3d10_texture_formats_intel(context, FLAGS, 1)),
                "clGetSupportedD3D10TextureFormatsINTEL(context, 4, 1)",
            ),
            scene.saw(
                call!(get_supported_d3d11_texture_formats_intel(context, FLAGS, 1, 2)),
                "clGetSupportedD3D11TextureFormatsINTEL(context, 4, 1, 2)",
            ),
            scene.saw(
                call!(get_supported_dx9_media_surface_formats_intel(context, FLAGS, 1, 2)),
                "clGetSupportedDX9MediaSurfaceFormatsINTEL(context, 4, 1, 2)",
            ),
        ]
    };
    assert_eq!(found, [[11, 12]; 4]);
    // SAFETY: the context is alive, and the element has the size of a `VAImageFormat`.
    let found: Vec<[u32; 12]> =
        unsafe { call!(get_supported_va_api_media_surface_formats_intel(context, FLAGS, 1, 2)) };
    let found = scene.saw(found, "clGetSupportedVA_APIMediaSurfaceFormatsINTEL(context, 4, 1, 2)");
    assert_eq!(Vec::from_iter(found.iter().map(|format| format[0])), [11, 12]);
}
