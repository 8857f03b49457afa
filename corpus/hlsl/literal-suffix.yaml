about: clang refuses a macro that touches the string before it, and DXC expands it.
args: -T cs_6_0 -E main
hlsl: |
  #define SLOT "1"
  [RootSignature("CBV(b"SLOT")")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: ext_reserved_user_defined_literal}
