about: Only clang expands __VA_OPT__, so DXC finds the name in the signature.
args: -T cs_6_0 -E main
hlsl: |
  #define TEXT(...) #__VA_ARGS__
  #define EXPAND(...) TEXT(__VA_ARGS__)
  #define BUFFER(slot, ...) EXPAND(CBV(slot __VA_OPT__(,) __VA_ARGS__))
  [RootSignature(BUFFER(b1))]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token, message: "__VA_OPT__"}
  clang: {fields: {parameters: [{register: 1}]}}
