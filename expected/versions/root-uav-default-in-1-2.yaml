dxc:
  status: unsupported
  diagnostics: []
  warnings: []
clang:
  status: accepted
  diagnostics: []
  signature:
    version: "1.2"
    flags: []
    parameters:
    - {type: UAV, register: 0, space: 0, flags: [DATA_VOLATILE], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  back_end:
    status: accepted
    blob: "030000000100000018000000000000003000000000000000040000000000000024000000000000000000000002000000"
  warnings: []
