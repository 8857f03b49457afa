about: Only clang restores a macro with the push_macro and pop_macro pragmas.
args: -T cs_6_0 -E main
hlsl: |
  #define RS "CBV(b1)"
  #pragma push_macro("RS")
  #undef RS
  #define RS "CBV(b2)"
  #pragma pop_macro("RS")
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 1}]}}
