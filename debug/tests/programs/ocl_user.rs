//! A correct user of `ocl`.

fn main() -> ocl::Result<()> {
    let context = ocl::Context::builder().build()?;
    let queue = ocl::Queue::new(&context, context.devices()[0], None)?;
    queue.context();
    queue.finish()
}
