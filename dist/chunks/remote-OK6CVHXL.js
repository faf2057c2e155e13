import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-UFDKEE45.js";import"./chunk-C2P4BAEG.js";import"./chunk-GOLRIQVX.js";import"./chunk-HT7K76UV.js";import"./chunk-7KQN3XMQ.js";import"./chunk-O75E7DBM.js";
import"./chunk-HPWGU6SI.js";import"./chunk-VPZSRCJ6.js";import"./chunk-WNMXWXES.js";import"./chunk-L6KFDDX6.js";import"./chunk-33OFWDNB.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
