dxc:
  status: rejected
  diagnostics:
  - {severity: error, id: dxc-mip-lod-bias, message: "Static sampler: MipLODBias must be in the range [-1.600000e+01 to 1.599000e+01].  -1.600100e+01specified.", at: "1:2"}
  warnings: []
clang:
  status: rejected
  diagnostics:
  - {severity: error, id: err_hlsl_invalid_rootsig_value, message: "value must be in the range [-16.00, 15.99]", offset: 0, ranges: []}
  warnings: []
