about: A call in a subscript is not an attribute.
args: -T cs_6_0 -E main
hlsl: |
  int RootSignature(int x) { return x; }
  static int slots[2];
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)] void main() { slots[RootSignature(0)] = 1; }
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
