import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-NVANRTER.js";import"./chunk-KS4XEAD3.js";import"./chunk-GAT67DOG.js";import"./chunk-NCZUVRHH.js";import"./chunk-JGAG72EG.js";import"./chunk-R7XYZEKV.js";
import"./chunk-DFJR5757.js";import"./chunk-PZD7D562.js";import"./chunk-FEOIGXMI.js";import"./chunk-GL76WXZ2.js";import"./chunk-BVLAAJN7.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
