import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{j as a,k as b,l as c,m as d}from"./chunk-7KQN3XMQ.js";import"./chunk-O75E7DBM.js";import"./chunk-WNMXWXES.js";import"./chunk-33OFWDNB.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};
