format: 1
agreed:
  pack.yaml:
    - en:8b2fb920 fr:1521b5f7 ro:d9ee2af2
    - en:dfe9507d fr:d35d8b91 ro:71ecae2b
  repetari:
    - en:73b9c844 fr:2512d70b ro:fcf4679b
    - en:103d7bd0 fr:729da35b ro:67efd047
    - en:1f3637d9 fr:20de92b3 ro:da84defc
    - en:7fb39da3 fr:b1334772 ro:1af1de7f
    - en:4d0d5d13 fr:94d98bdb ro:45a1cb10
  valoarea:
    - en:fb93b218 fr:5282353f ro:0559e4b7
    - en:1057e95e fr:33404330 ro:93ddbebf
  termometrul:
    - en:2fc80092 fr:b7187ca2 ro:15b0686d
    - en:8953de10 fr:1b49300d ro:b0c0f4cd
    - en:1150dfa6 fr:3438b28a ro:b3686df0
    - en:1050de13 fr:3338b0f7 ro:b66872a9
    - en:7e322faf fr:54035669 ro:a1ac17f2
    - en:fe39b4f4 fr:3c00f20a ro:19af1371
    - en:da373db1 fr:57fedf87 ro:3db18ab4
  podul:
    - en:8ae522c1 fr:1dc44069 ro:6368f6a3
    - en:729862a1 fr:dd1053f5 ro:d43207b5
    - en:1150dfa6 fr:3438b28a ro:b3686df0
    - en:7e322faf fr:54035669 ro:a1ac17f2
    - en:fe39b4f4 fr:3c00f20a ro:19af1371
    - en:da373db1 fr:57fedf87 ro:3db18ab4
  numaratoarea:
    - en:5d57e12c fr:6fb3730d ro:b7ec3781
    - en:2c071274 fr:02f572fd ro:bc2572fa
    - en:1150dfa6 fr:3438b28a ro:b3686df0
    - en:7e322faf fr:54035669 ro:a1ac17f2
    - en:fe39b4f4 fr:3c00f20a ro:19af1371
    - en:da373db1 fr:57fedf87 ro:3db18ab4
  explicatia:
    - en:d3f6aa1d fr:a5765b20 ro:35c15bfd
    - en:742cddc3 fr:c733e606 ro:758cb6b1
    - en:3827ac50 fr:cfd71dd2 ro:03bee3b1
