about: There is no visibility for compute shaders.
source: CBV(b0, visibility=SHADER_VISIBILITY_COMPUTE)
expect:
  dxc: {code: 4612, message: "visibility value: 'SHADER_VISIBILITY_COMPUTE'"}
  clang: {message: "invalid value of visibility"}
