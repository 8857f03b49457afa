about: Only DXC defines __DXC_VERSION_MAJOR.
args: -T cs_6_0 -E main
hlsl: |
  #if __DXC_VERSION_MAJOR == 1
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 2}]}}
