about: clang puts the caret for a malformed number between two literals, if the number goes on in the second.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b0, space=1" "2f)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token, message: "'12f'"}
  clang: {id: err_invalid_digit}
