about: In a library, both compilers check the attribute of a function marked as a shader.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(xx)")]
  [shader("compute")] [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token, message: "'xx'"}
  clang: {id: err_hlsl_invalid_token, message: CBV}
