about: Under -Gec, only DXC defines __HLSL_VERSION as 2016.
args: -T cs_6_0 -E main -Gec
hlsl: |
  #if __HLSL_VERSION == 2016
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 2}]}}
ignored_warnings: Gec flag is a deprecated
