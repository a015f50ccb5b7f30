//! A SPIR-V module, assembled here so that the tests need no translator. The numbers are from SPIR-V 1.0.

/// The ID of the module's one specialization constant, whose default is 5.
pub const CONSTANT: u32 = 3;

/// `kernel void put(global uint *out) { *out = CONSTANT; }`, for a 64-bit device.
pub fn module() -> Vec<u32> {
    let [void, uint, pointer, signature, constant, function, out, label, bound] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    let instructions: [(u32, &[u32]); 16] = [
        (17, &[4]),                                          // OpCapability Addresses
        (17, &[6]),                                          // OpCapability Kernel
        (14, &[2, 2]),                                       // OpMemoryModel Physical64 OpenCL
        (15, &[6, function, u32::from_le_bytes(*b"put\0")]), // OpEntryPoint Kernel
        (71, &[constant, 1, CONSTANT]),                      // OpDecorate SpecId
        (19, &[void]),                                       // OpTypeVoid
        (21, &[uint, 32, 0]),                                // OpTypeInt
        (32, &[pointer, 5, uint]),                           // OpTypePointer CrossWorkgroup
        (33, &[signature, void, pointer]),                   // OpTypeFunction
        (50, &[uint, constant, 5]),                          // OpSpecConstant
        (54, &[void, function, 0, signature]),               // OpFunction
        (55, &[pointer, out]),                               // OpFunctionParameter
        (248, &[label]),                                     // OpLabel
        (62, &[out, constant]),                              // OpStore
        (253, &[]),                                          // OpReturn
        (56, &[]),                                           // OpFunctionEnd
    ];
    let mut words = vec![0x0723_0203, 0x0001_0000, 0, bound, 0];
    for (opcode, operands) in instructions {
        words.push((operands.len() as u32 + 1) << 16 | opcode);
        words.extend(operands);
    }
    words
}
