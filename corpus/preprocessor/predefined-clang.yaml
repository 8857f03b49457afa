about: DXC defines __clang__ too, so that macro does not tell the compilers apart.
args: -T cs_6_0 -E main
hlsl: |
  #if defined(__clang__)
  [RootSignature("CBV(b1)")]
  #else
  [RootSignature("CBV(b2)")]
  #endif
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
