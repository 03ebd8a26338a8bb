// A new WordPress in a temporary folder, from Debian's files. Its database listens on a socket in
// that folder, and it can send neither a request nor a mail.

import { execFileSync, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'

export const ADMIN = { name: 'admin', password: 'only-for-this-test' }

const UPLOAD_LIMITS = ['-d', 'upload_max_filesize=128M', '-d', 'post_max_size=128M']
const PATIENCE = { timeout: 60_000 }

const CLOSED_OFF = `<?php
add_filter('pre_http_request', fn () => new WP_Error('closed', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');`

const configOf = (url: string, socket: string) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`

export function createSite(url: string) {
  const folder = mkdtempSync(join(tmpdir(), 'keylens-'))
  const [root, socket] = [join(folder, 'wordpress'), join(folder, 'database.sock')]
  const servers: ChildProcess[] = []
  const php = (code: string) => execFileSync('php', ['-r', code], { cwd: root, encoding: 'utf8' })

  function copyWordPress() {
    execFileSync('cp', ['-RL', '/usr/share/wordpress', root])
    mkdirSync(join(root, 'wp-content/mu-plugins'))
    writeFileSync(join(root, 'wp-content/mu-plugins/closed-off.php'), CLOSED_OFF)
    writeFileSync(join(root, 'wp-config.php'), configOf(url, socket))
  }

  async function startDatabase() {
    const options = [
      '--no-defaults',
      `--datadir=${folder}/database`,
      `--user=${userInfo().username}`,
    ]
    execFileSync('mariadb-install-db', [...options, '--auth-root-authentication-method=normal'], {
      stdio: 'pipe',
    })
    servers.push(
      spawn('/usr/sbin/mariadbd', [...options, `--socket=${socket}`, '--skip-networking'], {
        stdio: 'ignore',
      }),
    )
    await expect.poll(() => existsSync(socket), PATIENCE).toBe(true)
    php(
      `(new mysqli('localhost', 'root', '', '', 0, '${socket}'))->query('CREATE DATABASE wordpress');`,
    )
  }

  async function startServer() {
    const options = [...UPLOAD_LIMITS, '-d', 'opcache.enable_cli=1', '-S', new URL(url).host]
    servers.push(spawn('php', options, { cwd: root, stdio: 'ignore' }))
    const isUp = () =>
      fetch(`${url}/readme.html`, { method: 'HEAD' }).then(
        ({ ok }) => ok,
        () => false,
      )
    await expect.poll(isUp, PATIENCE).toBe(true)
  }

  return {
    root,
    async start() {
      copyWordPress()
      await startDatabase()
      php(`define('WP_INSTALLING', true);
        require 'wp-load.php';
        require 'wp-admin/includes/upgrade.php';
        wp_install('Newsroom', '${ADMIN.name}', 'admin@example.com', false, '', '${ADMIN.password}');
        // The editor's welcome guide shows pictures from wordpress.org.
        $preferences = ['core/edit-post' => ['welcomeGuide' => false], '_modified' => date('c')];
        update_user_meta(1, 'wp_persisted_preferences', $preferences);`)
      await startServer()
    },
    /** The value of a PHP expression, with WordPress loaded. */
    evaluate: (expression: string) =>
      JSON.parse(php(`require 'wp-load.php'; echo json_encode(${expression});`)),
    async stop() {
      for (const server of servers) if (server.kill()) await once(server, 'exit')
      rmSync(folder, { recursive: true })
    },
  }
}
