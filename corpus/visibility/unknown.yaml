about: There is no visibility for compute shaders.
source: CBV(b0, visibility=SHADER_VISIBILITY_COMPUTE)
expect:
  dxc: {id: dxc-bad-visibility, message: "'SHADER_VISIBILITY_COMPUTE'"}
  clang: {id: err_hlsl_invalid_token, message: visibility}
