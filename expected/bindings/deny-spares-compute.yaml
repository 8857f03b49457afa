dxc:
  status: accepted
  diagnostics: []
  signature:
    version: "1.1"
    flags: [DENY_PIXEL_SHADER_ROOT_ACCESS]
    parameters:
    - {type: UAV, register: 2, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}
    static_samplers: []
  blob: "020000000100000018000000000000003000000020000000040000000000000024000000020000000000000000000000"
  warnings: []
