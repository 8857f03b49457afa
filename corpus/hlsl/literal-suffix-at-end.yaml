about: clang refuses a macro that touches the last string, even one that is empty.
args: -T cs_6_0 -E main
hlsl: |
  #define EXTRA
  [RootSignature("CBV(b1)"EXTRA)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: ext_reserved_user_defined_literal}
