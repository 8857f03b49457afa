about: Only clang checks the signature when the target is SPIR-V.
args: -T cs_6_0 -E main -spirv
hlsl: |
  [RootSignature("CBV(xx)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: dropped
  clang: {id: err_hlsl_invalid_token, message: CBV}
