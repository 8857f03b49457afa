about: clang counts to a bad digit in the source, so it points at a quote if the number goes on in another literal.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b0" "9)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 9}]}}
  clang: {id: err_invalid_digit}
