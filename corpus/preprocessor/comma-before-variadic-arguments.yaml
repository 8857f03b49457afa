about: Both compilers drop a comma that is pasted to variadic arguments that are left out.
args: -T cs_6_0 -E main
hlsl: |
  #define TEXT(...) #__VA_ARGS__
  #define EXPAND(...) TEXT(__VA_ARGS__)
  #define BUFFER(slot, ...) EXPAND(CBV(slot, ## __VA_ARGS__))
  [RootSignature(BUFFER(b1) "," BUFFER(b2, space=3))]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1, space: 0}, {register: 2, space: 3}]}}
  clang: {fields: {parameters: [{register: 1, space: 0}, {register: 2, space: 3}]}}
