about: Under -HV 2021, both compilers define __HLSL_VERSION as 2021.
args: -T cs_6_0 -E main -HV 2021
hlsl: |
  #if __HLSL_VERSION == 2021
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: hlsl2021 is incomplete
