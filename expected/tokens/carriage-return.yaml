dxc:
  status: rejected
  diagnostics:
  - {severity: error, code: 4612, id: dxc-unexpected-element, message: "Unexpected token '\r\nSRV(t0)' when parsing root signature", at: "1:2"}
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: []
    parameters:
    - {type: CBV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    - {type: SRV, register: 0, space: 0, flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "02000000020000001800000000000000480000000000000002000000000000003000000003000000000000003c000000000000000000000004000000000000000000000004000000"
  warnings: []
