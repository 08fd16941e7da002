//! Sync with Debian's Apache and nginx, each started on loopback with the least configuration that gives WebDAV.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::webdav::{PASSWORD, VARIABLE, carries_a_profile};
use crate::saves::{Machine, Running};

const APACHE: &str = "
ServerName localhost
Listen 127.0.0.1:PORT
PidFile ROOT/pid
ErrorLog ROOT/errors
LoadModule mpm_event_module /usr/lib/apache2/modules/mod_mpm_event.so
LoadModule authn_core_module /usr/lib/apache2/modules/mod_authn_core.so
LoadModule authn_file_module /usr/lib/apache2/modules/mod_authn_file.so
LoadModule authz_core_module /usr/lib/apache2/modules/mod_authz_core.so
LoadModule authz_user_module /usr/lib/apache2/modules/mod_authz_user.so
LoadModule auth_basic_module /usr/lib/apache2/modules/mod_auth_basic.so
LoadModule dav_module /usr/lib/apache2/modules/mod_dav.so
LoadModule dav_fs_module /usr/lib/apache2/modules/mod_dav_fs.so
User #65534
Group #65534
DocumentRoot ROOT/served
DavLockDB ROOT/locks
<Directory ROOT/served>
    Dav On
    AuthType Basic
    AuthName saves
    AuthUserFile ROOT/users
    Require valid-user
</Directory>
<Location /closed>
    Require all denied
</Location>
";

const NGINX: &str = "
load_module /usr/lib/nginx/modules/ngx_http_dav_ext_module.so;
daemon off;
master_process off;
pid ROOT/pid;
error_log ROOT/errors;
events {}
http {
    access_log off;
    client_body_temp_path ROOT/temp;
    proxy_temp_path ROOT/temp;
    fastcgi_temp_path ROOT/temp;
    uwsgi_temp_path ROOT/temp;
    scgi_temp_path ROOT/temp;
    server {
        listen 127.0.0.1:PORT;
        root ROOT/served;
        dav_methods PUT DELETE MKCOL;
        dav_ext_methods PROPFIND OPTIONS;
        auth_basic saves;
        auth_basic_user_file ROOT/users;
        location /closed { deny all; }
    }
}
";

struct Server {
    _process: Running,
    url: String,
    host: Machine,
}

impl Server {
    fn start(program: &str, arguments: &str, configuration: &str) -> Self {
        let host = Machine::new();
        let hash = ring::digest::digest(&ring::digest::SHA1_FOR_LEGACY_USE_ONLY, PASSWORD.as_bytes());
        host.sandbox.write("users", format!("me:{{SHA}}{}\n", BASE64_STANDARD.encode(hash)));
        host.sandbox.write("served/readme.txt", "");
        // Apache gives up root's rights.
        for folder in ["", "served"] {
            fs::set_permissions(host.sandbox.path(folder), fs::Permissions::from_mode(0o777)).unwrap();
        }
        let root = host.sandbox.path("").to_str().unwrap().trim_end_matches('/').to_owned();
        // Neither server can choose a port, and a free one may be taken before it starts.
        for _ in 0..5 {
            let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            host.sandbox
                .write("config", configuration.replace("PORT", &port.to_string()).replace("ROOT", &root));
            let mut command = host.sandbox.command(program);
            command.args(arguments.split(' ').map(|word| word.replace("ROOT", &root)));
            let mut process = Running(
                command.spawn().unwrap_or_else(|_| panic!("{program} is missing: tools/test installs it")),
            );
            while process.0.try_wait().unwrap().is_none() {
                // Each writes this file once it has the port.
                if host.sandbox.path("pid").exists() {
                    return Self { _process: process, url: format!("http://127.0.0.1:{port}"), host };
                }
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        panic!("{program} does not start: {:?}", fs::read_to_string(host.sandbox.path("errors")));
    }

    fn works(&self) {
        carries_a_profile(
            &format!("{}/games/magic/存档", self.url),
            &self.host,
            "served/games/magic/存档/default",
        );
        let sync = |password, path| {
            Machine::new().with(VARIABLE, password).tool(&format!("save sync {}/{path} --user me", self.url))
        };
        sync("mistaken", "games").exits(1).says("HTTP 401");
        sync(PASSWORD, "closed").exits(1).says("does not allow PROPFIND in that folder (HTTP 403)");
    }
}

#[test]
fn apache_syncs_into_folders_that_do_not_exist_yet() {
    Server::start("/usr/sbin/apache2", "-X -d ROOT -f ROOT/config", APACHE).works();
}

#[test]
fn nginx_syncs_into_folders_that_do_not_exist_yet() {
    Server::start("/usr/sbin/nginx", "-p ROOT -e ROOT/errors -c ROOT/config", NGINX).works();
}
