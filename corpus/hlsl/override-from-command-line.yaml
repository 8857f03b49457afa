about: The macro of -rootsig-define may come from a -D flag.
args: -T cs_6_0 -E main -rootsig-define RS -D 'RS="CBV(b1)"'
hlsl: |
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
