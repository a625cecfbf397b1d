import type { ControlId } from "../../model/control-ids.ts";

/**
 * The words by which a finding is known to concern a control, between commas. One of `signs` in a
 * title is enough, and `hints` only add up. Case, hyphens and endings such as -s and -ing do not
 * matter, and the longest phrase wins: "default password" does not also count as "password".
 * In a title, a sign's words may also stand apart or in another order.
 */
export const CONTROL_CUES: Record<ControlId, { signs: string; hints: string }> = {
  mfa: {
    signs: `mfa, 2fa, multi factor, multifactor, two factor, 2 factor, two step, 2 step, second factor, single
      factor, password alone, password only, authenticator app, legacy authentication, conditional access,
      leaked password, stolen password, one time passcode`,
    hints: `weak authentication, account takeover, account compromise, credential theft, stolen credential,
      compromised credential, compromised account, one time code, credential stuffing`,
  },
  passwords: {
    signs: `weak password, default password, default credential, factory password, password policy, password
      complexity, password length, password reuse, reused password, password manager, password spray, weak
      credential, guessable, blank password, empty password, password expiry, password expiration, password
      requirement, password strength, lockout, kerberoast, kerberoasting, asreproast, as rep, local
      administrator password, laps, default community, default login, default account, password management,
      shared password, common password, short password, minimum length, written password, group policy preference`,
    hints: `password, passphrase, brute force, credential, cracked, vault`,
  },
  "least-privilege": {
    signs: `least privilege, excessive privilege, excessive permission, excessive access, excessive right,
      administrator right, admin right, administrative privilege, administrative right, domain admin, local
      admin, global administrator, privileged account, privileged access, privileged user, over permissive,
      overly permissive, over permissioning, overprivileged, over privileged, role based access, rbac, need to
      know, share permission, file share, administrative task, admin account, unconstrained delegation, root
      account, separate account, administrator privilege, run as root, access control policy, insecure
      permission, many people have admin access, readable by every, readable by all, open to all staff,
      everyone group, full control, wide access`,
    hints: `privilege, permission, iam, access control, unauthorized access, access right, access management, shared
      folder, administrator`,
  },
  "account-reviews": {
    signs: `leaver, former employee, former staff, ex employee, terminated employee, terminated user, departed,
      offboarding, deprovisioning, de provisioning, dormant account, inactive account, inactive user, stale
      account, orphaned account, unused account, shared account, shared login, shared credential, generic
      account, unique account, named account, access review, user review, recertification, account management,
      joiner, account lifecycle, one login, shared service account, idle account, job transfer, recertified,
      access termination, access removed, disabled account, old account, access reviewed`,
    hints: `termination, revoke, provisioning, onboarding, guest account`,
  },
  "remote-access": {
    signs: `rdp, remote desktop, 3389, terminal server, vnc, remote access, management port, management interface,
      admin interface, administrative interface, teamviewer, anydesk, admin access, exposed ssh, admin panel,
      remote management`,
    hints: `vpn, remote work, remote worker, ssh, bastion, public wi fi, home network`,
  },
  inventory: {
    signs: `inventory, asset register, asset management, asset list, shadow it, cmdb, unknown device, unmanaged
      asset, list of it equipment, unauthorized software, unauthorized device, unapproved software, equipment
      list, list of device, hardware register, software register, unmanaged device, unknown asset`,
    hints: `discovery scan, asset tracking, equipment, register, unmanaged`,
  },
  patching: {
    signs: `unpatched, patch management, patching, missing patch, security patch, security update, system update,
      missing update, software update, outdated, out of date software, known vulnerability, multiple
      vulnerability, vulnerable version, vulnerable software, vulnerable component, vulnerable dependency,
      vulnerable library, firmware update, hotfix, latest version, fixed version, high risk update, vulnerable
      third party, vulnerable js library, critical vulnerability, vulnerable external library, untimely
      remediation, patch cycle, critical patch, patch outstanding, missing fix, patch applied, update applied,
      update installed, firmware old, vulnerable package, old version, behind fix`,
    hints: `patch, upgrade, update, out of date, or later, firmware, zero day, dependency, vendorfix, fix, version,
      library, release`,
  },
  "supported-systems": {
    signs: `end of life, eol, seol, end of support, no longer supported, unsupported, legacy system, legacy
      application, legacy software, legacy server, obsolete, windows 7, windows xp, server 2003, server 2008,
      server 2012, supported by their vendor, no longer receive, out of support, cannot be updated`,
    hints: `legacy, retire, aging`,
  },
  "endpoint-protection": {
    signs: `antivirus, anti virus, anti malware, antimalware, edr, xdr, endpoint protection, endpoint detection,
      endpoint security, malware protection, malware infection, application allowlisting, application
      whitelisting, protected from malware, malware defense`,
    hints: `malware, virus, trojan, backdoor, endpoint, spyware`,
  },
  "secure-configuration": {
    signs: `csp directive, hardening, baseline, default configuration, insecure configuration, insecure default, configuration
      management, configuration drift, change management, change control, unauthorized change, system change,
      smb signing, smbv1, llmnr, nbt ns, netbios, ntlm, ntlmv1, null session, directory listing, directory
      browsing, security header, content security policy, csp header, x frame options, x content type options,
      clickjacking, debug mode, trace method, debugging method, default file, default page, version
      disclosure, server banner, icmp timestamp, tcp timestamp, unnecessary service, snmp, ldap signing,
      secure configuration, server leaks, zone transfer, print spooler, session locking, permissions policy,
      anonymous ftp, harden, default installation, managed rules, certificate template, certificate services,
      robots txt, cache control, caching, git repository, unquoted service, insecure setting, default setting`,
    hints: `misconfiguration, misconfigured, configuration, header, banner, group policy, macro, registry, disable`,
  },
  "mobile-devices": {
    signs: `mdm, byod, mobile device, personal device, remote wipe, usb, removable media, lost device, stolen
      device, device theft, device loss, lost or stolen, stolen laptop, lost laptop, laptop theft, device
      management, personal phone`,
    hints: `laptop, smartphone, tablet, screen lock`,
  },
  firewall: {
    signs: `firewall, open port, exposed service, exposed port, security group, egress, ingress, port forwarding,
      inbound service, exposed database, unnecessary port, port open, open to the internet, outbound traffic,
      inbound traffic, any to any, reachable from the internet`,
    hints: `internet facing, exposed to the internet, perimeter, publicly accessible, inbound, port scan, port,
      outbound, unrestricted`,
  },
  segmentation: {
    signs: `segmentation, segmented, segregated network, network segregation, flat network, flat internal network,
      vlan, guest wi fi, guest wifi, visitor wifi, guest network, network isolation, wireless network, rogue
      access point, wep, wpa, wpa2, wpa3, dmz, network access control, nac`,
    hints: `lateral movement, wi fi, wifi, wireless, isolate, iot, segment`,
  },
  "ddos-protection": {
    signs: `ddos, distributed denial, traffic flood, volumetric, denial of service attack, flood of request, flood
      filtering, flood of traffic`,
    hints: `denial of service, cdn, scrubbing, dos attack, flood, origin`,
  },
  "cloud-configuration": {
    signs: `bucket, s3, object storage, cloud storage, blob, storage account, cloud misconfiguration, misconfigured
      cloud, cloud configuration, cspm, external sharing, public link, anonymous link, cloud security posture,
      cloud account, public snapshot, cloud tenant, sharing link`,
    hints: `cloud, aws, azure, gcp, sharepoint, public access, kubernetes, tenant, saas`,
  },
  "application-security": {
    signs: `injection, sqli, xss, cross site, csrf, ssrf, request forgery, xxe, external entity, idor, direct object
      reference, path traversal, directory traversal, file inclusion, file upload, deserialization, open
      redirect, buffer overflow, integer overflow, heap overflow, stack overflow, out of bounds, use after
      free, race condition, input validation, output encoding, sanitize, sanitization, hard coded, hardcoded,
      session fixation, session management, session token, session timeout, cookie, cors, jwt, user
      enumeration, username enumeration, account enumeration, stack trace, error message, rate limit, secure
      coding, secure development, sdlc, code review, source control, business logic, authentication bypass,
      authorization bypass, broken access control, broken authentication, missing authorization, prototype
      pollution, parameterized query, api security, insecure api, memory corruption, memory leak, null
      pointer, side channel, constant time, nonce, random number, owasp, api key, sensitive information in,
      information exposure, session id, autocomplete, reset token, certificate pinning, key pinning, webview,
      jailbreak, unhandled, insufficient authorization, improper authentication, random value, entity
      expansion, user input, backup file, unescaped, unvalidated, redirection, mass assignment, object level
      authorization, prepared statement, database query, subresource integrity, reentrancy, hash algorithm,
      insecure randomness, smart contract`,
    hints: `code execution, api, source code, function, parameter, token, session, validation, validate, request,
      repository, secret, web application, bypass, developer, overflow, url, json, html, javascript, logout,
      information disclosure, android, ios, app, code, library, crash, cryptographic, endpoint handler, query,
      input, server side, handler`,
  },
  "security-testing": {
    signs: `vulnerability scan, vulnerability scanning, vulnerability management, vulnerability assessment,
      penetration testing, pen testing, pen test, security testing, vulnerability detection, penetration
      tested, penetration test performed, independent assessment, independent test, security assessment
      carried, never tested by`,
    hints: `penetration test, scanning`,
  },
  backups: {
    signs: `backup, back up, backed up, restore test, restoration test, immutable, data recovery`,
    hints: `restore, restoration, data loss, snapshot, offsite, off site, ransomware`,
  },
  "stored-data-encryption": {
    signs: `at rest, disk encryption, bitlocker, filevault, unencrypted laptop, unencrypted data, unencrypted
      database, unencrypted storage, unencrypted drive, unencrypted backup, unencrypted disk, laptop
      encryption, device encryption, database encryption, data encryption, encrypt data, key management, key
      rotation, plaintext storage, cleartext storage, stored in plaintext, stored in cleartext, stored in
      plain text, weak encryption`,
    hints: `encryption, encrypt, unencrypted, kms`,
  },
  "encrypted-connections": {
    signs: `tls, tlsv1, ssl, sslv2, sslv3, in transit, cipher, cipher suite, telnet, cleartext transmission,
      cleartext protocol, clear text protocol, unencrypted communication, unencrypted connection, unencrypted
      traffic, unencrypted protocol, hsts, strict transport security, self signed, expired certificate, ssl
      certificate, sweet32, poodle, rc4, key exchange, mac algorithm, encryption algorithm, secure transfer,
      always use https, mixed content, insecure protocol, plain http, unencrypted network traffic, weak
      encryption algorithm, sent in clear, in clear text, in the clear, traffic intercepted, unencrypted http,
      cleartext submission`,
    hints: `https, certificate, ftp, cleartext, man in the middle, mitm, interception, eavesdropping, transmission,
      intercept`,
  },
  "data-handling": {
    signs: `retention, data classification, information classification, dlp, data loss prevention, data
      minimization, disposal, media sanitization, shred, data leakage, data handling, data mapping, data
      inventory, data destruction, data masking, secure deletion, personal email, data governance, deletion
      process`,
    hints: `sensitive data, personal data, pii, phi, privacy, confidential data, exfiltration, classification, data
      leak, accidental disclosure`,
  },
  "email-security": {
    signs: `spf, dkim, dmarc, email spoofing, domain spoofing, spoofed, email filtering, email filter, spam filter,
      email security, email gateway, mail relay, open relay, automatic forwarding, auto forwarding, email
      protection, safe links, anti phishing, mail authentication, email authentication, look alike domain,
      lookalike domain, forged sender, forwarding rule`,
    hints: `spam, attachment, spoofing, mailbox`,
  },
  training: {
    signs: `training, awareness, phishing, social engineering, trained, untrained, human error, vishing, smishing,
      pretexting, taught, dodgy email`,
    hints: `educate, education, simulation, click, suspicious email`,
  },
  "payment-verification": {
    signs: `wire transfer, wire fraud, payment fraud, invoice fraud, fake invoice, false invoice, invoice
      redirection, business email compromise, bec, ceo fraud, bank detail, bank account change, payee, call
      back, callback verification, funds transfer, payment verification, payment request, dual approval, dual
      authorization, fraudulent payment, payroll diversion, payment instruction, bank change, bank account
      detail, payment diverted, forged payment, supplier payment, second approver, dual control, two approver`,
    hints: `invoice, fraud, paid, impersonation, payment`,
  },
  "insider-checks": {
    signs: `insider, background check, background screening, background verification, segregation of duty,
      separation of duty, disgruntled, rogue employee, employee screening, personnel security, employee theft,
      employee misuse, dishonest, employment reference, references taken, personnel file, pre employment,
      criminal record, position of trust`,
    hints: `vetting, screening, misuse, nda, sabotage`,
  },
  "physical-security": {
    signs: `physical access, physical security, server room, tailgating, cctv, visitor log, clean desk, clear desk,
      unlocked, break in, burglary, physical theft, badge access, physical intrusion, fire suppression,
      intruder equipment, locked cabinet, comms room, wiring closet, door propped, unescorted, key holder`,
    hints: `visitor, door, premises, cabinet, badge, theft, physical`,
  },
  "vendor-review": {
    signs: `vendor risk, vendor management, vendor assessment, vendor review, vendor security, vendor breach, vendor
      compromise, third party risk, third party vendor, 3rd party vendor, third party breach, third party
      oversight, third party assessment, third party security, supplier risk, supplier security, supplier
      assessment, supply chain attack, supply chain compromise, supply chain risk, supply chain security, due
      diligence, subprocessor, sub processor, business associate, security clause, fourth party, tprm, dpa,
      data processing agreement, third party integration, unvetted supplier, supplier breach, supplier
      assessed, vendor assessed, supplier assurance, vendor contract, supplier contract, security
      questionnaire, soc 2 report`,
    hints: `vendor, supplier, third party, 3rd party, supply chain, service provider, soc 2, outsourced, contract,
      subcontractor`,
  },
  "vendor-access": {
    signs: `vendor access, vendor remote access, vendor account, vendor credential, vendor vpn, third party access,
      third party remote access, third party account, supplier access, supplier account, contractor access,
      contractor account, msp access, provider access, remote support, remote maintenance, vendor connect,
      supplier connect, standing access, support connection, always on connection, outside engineer, it
      provider access`,
    hints: `msp, contractor`,
  },
  governance: {
    signs: `security policy, information security program, security program, governance, risk management, risk
      assessment, security officer, ciso, acceptable use, isms, policy review, roles and responsibility,
      security strategy, risk register, written policy, policies and procedures, security metrics,
      cybersecurity metrics, privacy policy`,
    hints: `policy, compliance, non compliance, regulatory, gdpr, hipaa, pci dss, oversight, board, accountability`,
  },
  monitoring: {
    signs: `logging, audit log, audit trail, event log, security log, log retention, log review, log management, log
      monitoring, siem, security monitoring, continuous monitoring, intrusion detection, cloudtrail, flow log,
      alerting, log metric, not monitored, insufficient monitoring, threat detection, security operations
      center, mdr, centralized log, threat hunting, integrity monitoring, event monitored, log collected, log
      reviewed, log kept, log retained, log forwarded, central log`,
    hints: `log, monitoring, monitor, alert, detection, undetected, unnoticed, anomaly`,
  },
  "response-plan": {
    signs: `incident response, response plan, incident management, incident handling, ir plan, irp, tabletop,
      playbook, cyber incident, incident reporting, security incident, csirt, incident role, incident plan,
      incident procedure, incident lead, response team, incident exercise, rehearse`,
    hints: `incident, escalation, forensic, containment`,
  },
  "breach-notification": {
    signs: `breach notification, breach reporting, notification requirement, notification procedure, notify
      regulator, notify customer, report a breach, crisis communication, reporting deadline,
      notification deadline, customer told, telling customer, tell customer, statutory reporting, breach
      notice`,
    hints: `notify, notification, regulator, legal counsel`,
  },
  "continuity-plan": {
    signs: `business continuity, continuity plan, disaster recovery, bcp, drp, dr plan, contingency plan, single
      point of failure, failover, redundancy, rto, rpo, business impact analysis, high availability, cloud
      outage, system outage, service outage, internet outage, network outage, provider outage, system
      downtime, server failure, hardware failure, power outage, power failure, bc plan, infrastructure outage,
      crisis management, power source, recovery exercise, it outage, long outage, recovery priority, recovery
      time, recovery plan, manual workaround`,
    hints: `fallback, outage, downtime, redundant, continuity, availability, natural disaster, ups`,
  },
  insurance: {
    signs: `cyber insurance, cyber liability, cybersecurity insurance, cyber cover, cyber security insurance,
      uninsured, underinsured, cyber losses, cyber policy cover, insurance cover, insurance policy`,
    hints: `insurance, insurer, broker, cover`,
  },
};
