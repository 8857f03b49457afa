about: clang warns of each repeat of the same attribute.
args: -T cs_6_0 -E main
hlsl: |
  #define RS "CBV(b1)"
  [RootSignature(RS)]
  [RootSignature(RS)]
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
