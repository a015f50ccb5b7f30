// Leaks through opencl.hpp, the standard library and a deep wrapper.
#define CL_HPP_TARGET_OPENCL_VERSION 300
#include <CL/opencl.hpp>
#include <memory>

namespace filters {
void blur(const cl::Context &context) {
    new auto(std::make_shared<cl::Buffer>(context, CL_MEM_READ_WRITE, 64)); // @blur
}

void sharpen(const cl::Context &context) {
    new auto(std::make_shared<cl::Buffer>(context, CL_MEM_READ_WRITE, 64)); // @sharpen
}
} // namespace filters

template <int depth> cl_mem wrapper(cl_context context) { return wrapper<depth - 1>(context); }
template <> cl_mem wrapper<1>(cl_context context) { return clCreateBuffer(context, 0, 64, nullptr, nullptr); }

int main() {
    cl::Context context(CL_DEVICE_TYPE_ALL);
    filters::blur(context);
    filters::sharpen(context);
    wrapper<10>(context()); // @first_deep
    wrapper<10>(context()); // @second_deep
}
