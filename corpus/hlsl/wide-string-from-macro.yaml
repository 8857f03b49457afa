about: DXC refuses a wide literal that a macro pastes together, as Windows' TEXT does.
args: -T cs_6_0 -E main
hlsl: |
  #define TEXT(text) L##text
  [RootSignature(TEXT("CBV(b1)"))]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-wide-string}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: encoding prefix
