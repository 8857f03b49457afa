about: The default language version is 2018 in DXC 1.6, and at least 2021 elsewhere.
args: -T cs_6_0 -E main
hlsl: |
  #if __HLSL_VERSION >= 2021
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  dxc-1.6: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 1}]}}
