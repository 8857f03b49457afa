about: Under -flegacy-macro-expansion, only DXC expands the operands of a paste.
args: -T cs_6_0 -E main -flegacy-macro-expansion
hlsl: |
  #define RS_1 "CBV(b1)"
  #define RS_SLOT "CBV(b2)"
  #define SLOT 1
  #define JOIN(a, b) a##b
  [RootSignature(JOIN(RS_, SLOT))]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 2}]}}
