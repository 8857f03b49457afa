about: An attribute under a test for __hlsl_dx_compiler leaves clang with no signature.
args: -T cs_6_0 -E main
hlsl: |
  #ifdef __hlsl_dx_compiler
  [RootSignature("CBV(b1)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: dropped
