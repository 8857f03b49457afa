about: Under -enable-16bit-types, every release but DXC 1.6 defines __HLSL_ENABLE_16_BIT.
args: -T cs_6_2 -E main -enable-16bit-types
hlsl: |
  #if defined(__HLSL_ENABLE_16_BIT)
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  dxc-1.6: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 1}]}}
