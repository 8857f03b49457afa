about: A number is no signature, and clang then fails to find the closing bracket.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature(5)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-not-a-string}
  clang: {id: err_expected, message: "'\\]'"}
