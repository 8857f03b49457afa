about: Both compilers expand macros in the attribute, and join the literals that result.
args: -T cs_6_0 -E main
hlsl: |
  #define TEXT(x) #x
  #define NUMBER(x) TEXT(x)
  #define SLOT 3
  [RootSignature("CBV(b" NUMBER(SLOT) ")")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 3}]}}
  clang: {fields: {parameters: [{register: 3}]}}
