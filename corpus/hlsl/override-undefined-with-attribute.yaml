about: When the macro of -rootsig-define is undefined again, DXC takes the attribute and clang the macro.
args: -T cs_6_0 -E main -rootsig-define RS
hlsl: |
  #define RS "CBV(b1)"
  #undef RS
  [RootSignature("CBV(b2)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {fields: {parameters: [{register: 1}]}}
