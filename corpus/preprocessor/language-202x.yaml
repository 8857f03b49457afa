about: Under -HV 202x, __HLSL_VERSION is 2029 in DXC and 2028 in clang.
args: -T cs_6_0 -E main -HV 202x
hlsl: |
  #if __HLSL_VERSION == 2029
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 2}]}}
