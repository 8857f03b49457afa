about: A conditional on __hlsl_dx_compiler gives each compiler its own signature.
args: -T cs_6_0 -E main
hlsl: |
  #ifdef __hlsl_dx_compiler
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 2}]}}
