about: An entry point in a branch that DXC does not take is missing for DXC.
args: -T cs_6_0 -E main
hlsl: |
  #ifndef __hlsl_dx_compiler
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
  #endif
expect:
  dxc: {id: dxc-missing-entry-point}
  clang: {fields: {parameters: [{register: 1}]}}
